// The whole program, worked by a gamepad alone.
#include <thread>

#include "app/screens/home_screen.hpp"
#include "app/screens/party_screen.hpp"
#include "app/screens/plans.hpp"
#include "app/screens/settings_screen.hpp"
#include "app/ui/gamepad_keys.hpp"
#include "engine/games.hpp"
#include "tests/app/desk/desk.hpp"
#include "tests/catch.hpp"

using namespace hanpan;
using namespace hanpan::screens;
using namespace hanpan::ui;
using namespace std::chrono_literals;

namespace {

struct Couch {
    Desk desk{{.name = "Alex", .animations = false}};
    App& app = desk.app();
    GamepadKeys keys;

    Couch() {
        app.listen.bind = "127.0.0.1";
        desk.devices().is_gamepad_in_use = true;
    }

    void press(PadButton button) {
        const Gamepad down{.buttons = 1U << static_cast<int>(button)};
        for (const KeyPress& key : keys.read({&down, 1}, {})) desk.take(key);
        keys.read({}, {});
    }

    void sit_at(const Rules& game, bool starts) {
        net::TablePlan plan = usual_plan(app, game, Company::hot_seat);
        plan.starts_by_itself = starts;
        desk.go(host_screen(app, plan));
    }

    /// The bumper goes round every control, and no two stops may look alike.
    void check_focus_shows() {
        for (int wait = 0; wait < 10; ++wait, std::this_thread::sleep_for(20ms)) desk.pass_time(1);
        for (int stop = 0; stop < 45; ++stop) {
            const DrawList before = desk.last_frame();
            press(PadButton::right_bumper);
            CAPTURE(stop);
            REQUIRE_FALSE((desk.last_frame() == before));
        }
    }
};

/// Says what quitting would cost, and counts the presses that reach it.
struct Busy final : Screen {
    explicit Busy(int& counted) : presses(counted) {}
    void draw(Ui& ui) override { presses += ui.pressed_anything() ? 1 : 0; }
    std::string cost_of_quitting(const text::Catalogue&) const override { return "Something"; }

    int& presses;
};

}  // namespace

TEST_CASE_METHOD(Couch, "the focus shows wherever it goes") {
    for (const auto make : {home_screen, settings_screen}) {
        desk.go(make(app));
        check_focus_shows();
    }
    for (const Rules* game : all_games()) {
        for (const bool starts : {false, true}) {
            if (starts && game->is_real_time()) continue;
            CAPTURE(game->info().id, starts);
            sit_at(*game, starts);
            check_focus_shows();
        }
    }
}

TEST_CASE_METHOD(Couch, "A alone plays each turn game from its lobby to its result") {
    for (const Rules* game : all_games()) {
        if (game->is_real_time()) continue;
        CAPTURE(game->info().id);
        sit_at(*game, false);
        desk.take_sounds();
        bool is_over = false;
        const auto hung_at = std::chrono::steady_clock::now() + 3min;
        while (!is_over && std::chrono::steady_clock::now() < hung_at) {
            desk.pass_time(0.1);
            press(PadButton::a);
            const std::set<Sound> heard = desk.take_sounds();
            is_over = heard.contains(Sound::win) || heard.contains(Sound::lose);
        }
        CHECK(is_over);
    }
}

TEST_CASE_METHOD(Couch, "a screen under the splash takes input, and one under the settings or a question does not") {
    int presses = 0;
    app.settings.choose(&Choices::animations, true);
    desk.go(std::make_unique<Busy>(presses));
    app.greet();
    desk.pass_time(0);
    press(PadButton::a);
    CHECK(presses == 1);

    open_settings(app);
    press(PadButton::b);
    CHECK_FALSE(app.is_covered());
    desk.take(Close{});
    press(PadButton::a);
    CHECK((presses == 1 && !app.has_quit()));
    desk.take(Close{});
    desk.take(Close{});
    CHECK(app.has_quit());
}
