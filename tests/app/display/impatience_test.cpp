// A player who will not wait: clicks while things move, and games that are ended early.
#include "app/screens/party_screen.hpp"
#include "app/screens/plans.hpp"
#include "engine/games.hpp"
#include "tests/app/desk/staged_table.hpp"
#include "tests/app/display/proofreading.hpp"

namespace hanpan::screens {
namespace {

using ui::Key;

void start(Desk& desk, std::string_view game, Company company) {
    net::TablePlan plan = usual_plan(desk.app(), game_named(game), company);
    plan.set_option("first=fixed");
    plan.starts_by_itself = true;
    desk.go(host_screen(desk.app(), plan));
    desk.wait_for(desk.say("table.menu"));
    desk.settle();
}

void click(Desk& desk, ui::Vec2 place, int count = 1) {
    desk.point_at(place);
    desk.take(ui::Click{place, count});
}

/// One button, under one long move.
struct Show final : Screen {
    Playback playback;
    bool has_moved = false;
    int presses = 0;

    void draw(ui::Ui& ui) override {
        playback.play(ui, {}, [this](games::Stage& stage) {
            if (std::exchange(has_moved, true)) return false;
            stage.pause(100);
            return true;
        });
        presses += ui.control("pass", ui.bounds()).is_pressed ? 1 : 0;
    }
};

}  // namespace

TEST_CASE("quick clicks that began by skipping a move press nothing that comes up under them") {
    Desk desk;
    auto screen = std::make_unique<Show>();
    const Show& show = *screen;
    desk.go(std::move(screen));
    for (const int count : {1, 2, 3}) click(desk, {50, 50}, count);
    CHECK_FALSE(show.playback.is_busy());
    CHECK(show.presses == 0);
    for (const int count : {1, 2}) click(desk, {50, 50}, count);
    CHECK(show.presses == 2);
}

TEST_CASE("the menu opens at once while a move is being shown") {
    const bool by_key = GENERATE(true, false);
    Desk desk({.name = "Alex"});
    StagedTable table(desk, fuzz::Transcript::of(game_named("marble"), 1), {long_names.begin(), long_names.end()}, 1);
    table.begin_move(1);
    by_key ? desk.press(Key::escape) : click(desk, desk.find(desk.say("table.menu")).value());
    CHECK(desk.shows(desk.say("table.resume")));
}

TEST_CASE("Enter that is tapped at leisure does not skip a result") {
    Desk desk({.name = "Alex", .animations = false});
    start(desk, "town", Company::hot_seat);
    for (const Key key : {Key::escape, Key::e, Key::y}) desk.press(key);
    desk.wait_for(desk.say("result.rematch"));
    desk.take_sounds();
    for (int tap = 0; tap < 2; ++tap) {
        desk.pass_time(1.4);
        desk.press(Key::enter);
    }
    CHECK_FALSE(desk.take_sounds().contains(ui::Sound::click));
    desk.pass_time(1.4);
    desk.press(Key::enter);
    desk.wait_for(desk.say("table.menu"));
}

TEST_CASE("a game can be ended from the menu, and clicks that were meant for it start no rematch") {
    Desk desk({.name = "Alex"});
    start(desk, "town", Company::hot_seat);
    desk.press(Key::escape);
    desk.press(Key::e);
    desk.proofread("ending a game");
    const ui::Vec2 main_button{1100, 750};
    desk.point_at(main_button);
    desk.press(Key::y);
    desk.wait_for(desk.say("result.rematch"));
    for (int i = 0; i < 6; ++i) {
        click(desk, main_button);
        desk.pass_time(0.5);
    }
    desk.take_sounds();
    click(desk, main_button);
    CHECK_FALSE(desk.take_sounds().contains(ui::Sound::click));
    CHECK(desk.shows(desk.say("result.rematch")));

    desk.pass_time(1);
    click(desk, main_button);
    desk.wait_for(desk.say("table.menu"));
    expect_no_faults(desk);
}

TEST_CASE("a spectator who is far behind catches up with the players") {
    Desk desk({.name = "Alex"});
    fuzz::Transcript game = fuzz::Transcript::of(game_named("football"), 1);
    game.welcome.seats = {};
    StagedTable table(desk, std::move(game), {long_names.begin(), long_names.end()}, 2);
    table.begin_move(1);
    table.queue_until(30);
    for (int tenths = 0; tenths < 200; ++tenths) desk.pass_time(0.1);
    CHECK_FALSE(table.is_playing_a_move());
}

TEST_CASE("the last person to go bankrupt is offered the result at once") {
    Desk desk({.name = "Alex"});
    const auto is_out = [](const json::Value& state) {
        return state["view"]["players"].items()[0]["bankrupt"].boolean();
    };
    for (int seed = 0; seed < 50; ++seed) {
        fuzz::Transcript game = fuzz::Transcript::of(game_named("marble"), seed);
        game.welcome.is_owner = true;
        game.roster.phase = net::TablePhase::playing;
        StagedTable table(desk, std::move(game), {long_names.begin(), long_names.end()}, 1);
        std::size_t out = 1;
        while (out < table.states() && !is_out(table.state(out))) ++out;
        if (out + 1 >= table.states()) continue;

        table.begin_move(out);
        CHECK_FALSE(desk.shows(desk.say("table.skip_to_end")));
        table.finish_move();
        CHECK(desk.shows(desk.say("table.skip_to_end")));
        return;
    }
    FAIL("nobody went bankrupt in a game that went on");
}

}  // namespace hanpan::screens
