#include "app/screens/scrollback.hpp"

#include "tests/app/desk/desk.hpp"
#include "tests/catch.hpp"

namespace hanpan::screens {
namespace {

struct Log final : Screen {
    explicit Log(Scrollback& scrolled) : scrollback(scrolled) {}
    void draw(ui::Ui& ui) override {
        scrollback.draw(ui, {0, 0, 200, 200}, 5);
        scrollback.hint_at_more(ui, {0, 0, 200, 200});
    }

    Scrollback& scrollback;
};

}  // namespace

TEST_CASE("a log pages away from its newest entry, and no further than its ends") {
    const bool runs_down = GENERATE(true, false);
    Scrollback scrollback(runs_down ? Scrollback::Newest::at_top : Scrollback::Newest::at_bottom);
    const ui::Key older = runs_down ? ui::Key::page_down : ui::Key::page_up;
    const ui::Key newer = runs_down ? ui::Key::page_up : ui::Key::page_down;
    Desk desk;
    desk.go(std::make_unique<Log>(scrollback));
    for (const auto& [key, hidden] : {std::pair{newer, 0}, {older, 3}, {older, 4}, {newer, 1}, {newer, 0}}) {
        desk.press(key);
        CHECK(scrollback.hidden() == hidden);
    }
}

TEST_CASE("a gamepad scrolls a log by the arrows of its bar") {
    Scrollback scrollback(Scrollback::Newest::at_top);
    Desk desk;
    desk.go(std::make_unique<Log>(scrollback));
    const auto press = [&](ui::Key key, ui::PadButton button) {
        desk.take(ui::KeyPress{.key = key, .button = button});
    };
    press(ui::Key::tab, ui::PadButton::right_bumper);
    for (const auto& [arrow, hidden] :
         {std::pair{ui::Key::down, 3}, {ui::Key::down, 4}, {ui::Key::up, 1}, {ui::Key::up, 0}}) {
        press(arrow, ui::PadButton::direction);
        press(ui::Key::enter, ui::PadButton::a);
        CHECK(scrollback.hidden() == hidden);
    }
}

}  // namespace hanpan::screens
