#include "app/screens/scrollback.hpp"

#include "tests/app/desk/desk.hpp"
#include "tests/catch.hpp"

namespace hanpan::screens {
namespace {

struct Log final : Screen {
    explicit Log(Scrollback& scrolled) : scrollback(scrolled) {}
    void draw(ui::Ui& ui) override { scrollback.draw(ui, {0, 0, 200, 200}, 5); }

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

}  // namespace hanpan::screens
