#include "app/ui/text_field.hpp"

#include "app/ui/pad_keyboard.hpp"
#include "tests/app/bare_ui.hpp"
#include "tests/catch.hpp"

using namespace hanpan::ui;

namespace {

struct Form : BareUi {
    PadKeyboard keyboard;
    std::optional<TextField> field;

    void pass(Event event) {
        canvas.begin({1280, 800}, 1);
        ui.begin({.bounds = {0, 0, 1280, 800}, .event = keyboard.take(std::move(event))});
        field->draw(ui, {0, 0, 400, 52});
        keyboard.draw(ui);
        ui.end();
    }

    std::string copied() {
        pass(KeyPress{.key = Key::c, .with_control = true});
        return ui.requests().copy.value_or("");
    }

    void press(PadButton button, Key key = Key::other, int times = 1) {
        devices.is_gamepad_in_use = true;
        for (; times > 0; --times) pass(KeyPress{.key = key, .button = button});
    }
};

}  // namespace

TEST_CASE_METHOD(Form, "a drag, a double click and Shift with Home each select") {
    field.emplace("first second", 20);
    devices.is_dragging = true;
    pass(Click{devices.pointer = {15, 20}});
    devices.pointer = {900, 300};
    devices.is_dragging = false;
    pass({});
    CHECK(copied() == "first second");
    pass(Click{{25, 20}, 2});
    CHECK(copied() == "first");
    pass(KeyPress{Key::right});
    pass(KeyPress{Key::left});
    pass(KeyPress{.key = Key::home, .with_shift = true});
    CHECK(copied() == "firs");
}

TEST_CASE_METHOD(Form, "long text scrolls, so that a click lands on what is shown") {
    field.emplace("start " + std::string(150, 'm') + " end", 200, TextField::Script::latin);
    pass({});
    pass(Click{{380, 20}, 2});
    CHECK(copied() == "end");
    pass(KeyPress{Key::home});
    pass(Click{{25, 20}, 2});
    CHECK(copied() == "start");
}

TEST_CASE_METHOD(Form, "a secret looks like any other of its length, and cannot be copied") {
    field.emplace("abc def", 20, TextField::Script::secret);
    CHECK(copied().empty());
    const DrawList first = canvas.list();
    field->set_text("WWWWWWW");
    pass({});
    CHECK((canvas.list() == first));
}

TEST_CASE_METHOD(Form, "a gamepad types Latin letters and Hangul on the screen's keyboard") {
    field.emplace("Player", 20);
    press(PadButton::y);
    press(PadButton::a, Key::enter, 2);
    press(PadButton::x);
    CHECK(field->text() == "q");
    if (HangulComposer::is_available()) {
        press(PadButton::right_bumper, Key::tab, 2);
        press(PadButton::a);
        press(PadButton::direction, Key::right, 5);
        press(PadButton::a);
        CHECK(field->text() == "q뵤");
    }
    press(PadButton::b);
    CHECK_FALSE(keyboard.is_open());
}
