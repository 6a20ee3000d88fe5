#include "tests/app/bare_ui.hpp"
#include "tests/catch.hpp"

using namespace hanpan::ui;

namespace {

/// Two cards above a main button and a plain one. Controls draw nothing, so this needs no display.
struct Hand : BareUi {
    bool is_covered = false;

    /// The controls that the event pressed.
    std::string after(Event event) {
        std::string pressed = pass(std::move(event));
        return pressed + pass({});
    }
    std::string after(Key key) { return after(KeyPress{key}); }

    std::string click(Vec2 at) {
        devices.pointer = at;
        return after(Click{at});
    }

    std::string pass(Event event) {
        std::string pressed;
        ui.begin({.bounds = {0, 0, 1280, 800}, .event = std::move(event)});
        {
            const auto inert = ui.inert(is_covered);
            const auto add = [&](const char* id, Rect box, const Behaviour& behaviour) {
                if (ui.control(id, box, behaviour).is_pressed) pressed += id;
            };
            add("left card", {0, 0, 100, 100}, {.key = Key::n1, .is_choice = true, .is_current = true});
            add("right card", {110, 0, 100, 100}, {.key = Key::n2, .is_choice = true});
            add("main", {0, 110, 100, 40}, {.is_main = true});
            add("pass", {110, 110, 100, 40}, {.key = Key::e});
        }
        ui.end();
        return pressed;
    }
};

}  // namespace

TEST_CASE_METHOD(Hand, "a control is pressed by its key or a click, and the main one by Enter") {
    CHECK(after(Key::e) == "pass");
    CHECK(click({150, 50}) == "right card");
    CHECK(after(Key::enter) == "main");
    CHECK(after(Key::z).empty());
    CHECK(click({500, 500}).empty());
}

TEST_CASE_METHOD(Hand, "a short cut's letter is not typed, however late it comes, and any other text is") {
    const auto is_typed = [this] {
        ui.begin({.event = Typed{U"e"}});
        return ui.pending<Typed>() != nullptr;
    };
    for (int passes = 0; passes < 3; ++passes) {
        CHECK(pass(KeyPress{Key::e}) == "pass");
        for (int i = 0; i < passes; ++i) pass({});
        CHECK_FALSE(is_typed());
        CHECK(is_typed());
    }
    // An input method sends text with no key before it.
    CHECK(after(Key::enter) == "main");
    CHECK(is_typed());
}

TEST_CASE_METHOD(Hand, "the arrows pick among choices, and leave Enter to the main action") {
    CHECK(after(Key::right) == "right card");
    CHECK(after(Key::right).empty());
    CHECK(after(Key::left) == "left card");
    CHECK(after(Key::enter) == "main");
}

TEST_CASE_METHOD(Hand, "Enter presses the button that has the focus, until the mouse is used") {
    after(Key::right);
    CHECK(after(Key::down).empty());
    CHECK(after(Key::enter) == "pass");
    click({500, 500});
    CHECK(after(Key::enter) == "main");
}

TEST_CASE_METHOD(Hand, "Tab reaches every control") {
    std::string visited;
    for (int i = 0; i < 4; ++i) {
        ui.focus().clear();
        for (int tabs = 0; tabs <= i; ++tabs) after(Key::tab);
        visited += after(Key::space) + ";";
    }
    CHECK(visited == "left card;right card;main;pass;");
}

TEST_CASE_METHOD(Hand, "what lies under a dialog takes no input") {
    is_covered = true;
    CHECK(after(Key::enter).empty());
    CHECK(after(Key::right).empty());
    CHECK(click({50, 50}).empty());
}

TEST_CASE_METHOD(Hand, "the window rests once nothing glides") {
    const auto glide_at = [&](double now, float target) {
        ui.begin({.now = now});
        const float value = ui.glide("lift", target);
        ui.end();
        return value;
    };
    CHECK(glide_at(10, 0) == 0);
    CHECK_FALSE(ui.next_wake());
    glide_at(11, 8);
    CHECK(ui.next_wake());
    CHECK(glide_at(11.1, 8) == Approx(7));
    CHECK(glide_at(12, 8) == 8);
    CHECK_FALSE(ui.next_wake());
}

TEST_CASE_METHOD(Hand, "why a control cannot be pressed is said only while it is so, and other news for its time") {
    const auto toast_after = [&](Event event, const char* why_not) {
        ui.begin({.bounds = {0, 0, 1280, 800}, .event = std::move(event)});
        ui.control("main", {0, 0, 100, 40}, {.is_main = true, .why_not = why_not});
        return std::string(ui.standing_toast());
    };
    CHECK(toast_after(KeyPress{Key::enter}, "Waiting for Ann") == "Waiting for Ann");
    CHECK(toast_after({}, "Waiting for Ann") == "Waiting for Ann");
    CHECK(toast_after({}, "").empty());
    CHECK(toast_after({}, "Waiting for Ann").empty());
    ui.toast("The disk is full");
    CHECK(toast_after({}, "") == "The disk is full");
}
