// The first screen and the lobby, for somebody who knows neither.
#include <thread>

#include "app/screens/guide/guide_record.hpp"
#include "app/screens/party_screen.hpp"
#include "app/screens/plans.hpp"
#include "engine/games.hpp"
#include "net/host_session.hpp"
#include "tests/app/desk/staged_table.hpp"
#include "tests/catch.hpp"

namespace hanpan::screens {
namespace {

using ui::Key;

struct GuestInTown {
    Desk desk{{.name = "Ben", .language = "en", .animations = false}};
    net::HostSession host{{.game = "town",
                           .seats = {{.kind = net::SeatKind::human, .name = "Ann"}, {}},
                           .listen = net::Listen{"127.0.0.1", 0}},
                          [] {}};

    GuestInTown() {
        desk.go(guest_screen(desk.app(), {.where = "127.0.0.1:" + std::to_string(host.port())}));
        desk.wait_for(desk.say("lobby.ready"));
    }
};

void watch_or_play_town(Desk& desk, const Seats& mine) {
    StagedTable table(desk, usual_game("town", 2, mine, Level::easy), {"Ann", "Ben"}, 2);
    table.begin_move(table.states() - 1);
    table.finish_move();
}

TEST_CASE_METHOD(GuestInTown, "a guest who is new to the game is led to its rules") {
    CHECK(desk.shows("New to Town?"));
    desk.press(Key::f1);
    CHECK(desk.shows("Town: how to play"));
    desk.press(Key::escape);
    host.set_game("dodge");
    desk.wait_for("New to Dodge?");
}

TEST_CASE_METHOD(GuestInTown, "a guest takes the guided game while the table waits, and comes back to their seat") {
    desk.press(Key::enter);
    desk.wait_for(desk.say("lobby.unready"));
    desk.press(Key::g);
    desk.wait_for(desk.say("guide.skip"));
    host.chat("Are you coming?");
    desk.wait_for("Are you coming?");
    desk.press(Key::escape);
    desk.proofread("skipping a lobby's guided game");
    desk.click(desk.say("guide.back_to_table"));
    desk.wait_for(desk.say("lobby.ready"));
    CHECK_FALSE(desk.shows("New to"));
    CHECK(desk.faults().empty());
}

TEST_CASE("the story keeps a line for somebody who has left, and the rules are a click away") {
    Desk desk({.name = "Ann", .language = "en", .animations = false});
    net::TablePlan plan = usual_plan(desk.app(), game_named("town"), Company::guests);
    plan.listen = net::Listen{"127.0.0.1", 0};
    plan.seats.resize(2);
    plan.starts_by_itself = true;
    plan.set_option("first=fixed");
    auto host = std::make_unique<net::HostSession>(plan, [] {});
    host->ready();
    const std::string where = "127.0.0.1:" + std::to_string(host->port());
    desk.go(guest_screen(desk.app(), {.where = where}));
    desk.wait_for(desk.say("lobby.ready"));
    desk.press(Key::enter);
    desk.wait_for(desk.say("table.menu"));
    desk.settle();
    desk.click("?");
    CHECK(desk.shows("Town: how to play"));
    desk.press(Key::escape);
    host.reset();
    desk.wait_for(desk.say("link.you_host"));
    desk.pass_time(20);
    CHECK(desk.shows(desk.say("link.you_host")));
}

TEST_CASE("a hot-seat lobby has a turn timer, and says when it has played") {
    Desk desk({.name = "Ann", .language = "en", .animations = false});
    desk.go(host_screen(desk.app(), usual_plan(desk.app(), game_named("town"), Company::hot_seat)));
    desk.wait_for(desk.say("option.timer"));

    fuzz::Transcript game = usual_game("town", 2, {Seat{0}}, Level::easy);
    game.states[1].insert(1, R"("timed_out":0,)");
    StagedTable table(desk, game, {"Ann", "Ben"}, 2);
    table.begin_move(1);
    CHECK(desk.toast() == "Time ran out, so the suggested move was played for Ann.");
    CHECK(desk.shows(desk.say("remark.timed_out")));
}

TEST_CASE("a hot-seat game's turn timer stands still behind the menu, and behind the rules") {
    Desk desk({.name = "Ann", .language = "en", .animations = false});
    net::TablePlan plan = usual_plan(desk.app(), game_named("town"), Company::hot_seat);
    plan.table_options.set("timer", "120");
    plan.starts_by_itself = true;
    desk.go(host_screen(desk.app(), plan));
    const auto is_counting = [&] { return desk.shows("120 s left") || desk.shows("119 s left"); };
    desk.wait_until(is_counting);
    desk.press(GENERATE(Key::escape, Key::f1));
    desk.settle();
    std::this_thread::sleep_for(std::chrono::milliseconds(2100));  // The host's clock is the real one.
    desk.press(Key::escape);
    desk.wait_until(is_counting);
    CHECK_FALSE(desk.shows(desk.say("remark.timed_out")));
}

TEST_CASE_METHOD(GuestInTown, "a guest reads what an option does by keys alone") {
    for (int stop = 0; stop < 30 && !desk.shows(desk.say("lobby.host_decides")); ++stop) desk.press(Key::tab);
    CHECK(desk.shows(desk.say("town.option.deck.about").substr(0, 12)));
}

TEST_CASE("the first screen's name field types Hangul once the language is Korean") {
    Desk desk({.language = "en"});
    desk.click(text::Catalogue::of(text::Language::ko)("language"));
    desk.settle();
    desk.take(ui::Typed{U"alstn"});
    desk.click(desk.say("welcome.go"));
    CHECK(desk.app().settings.name() == "민수");
}

TEST_CASE("a game is new until it has been played to its result, and its guided game is offered") {
    Desk desk({.name = "Ann", .language = "en"});
    watch_or_play_town(desk, {});
    CHECK_FALSE(GuideRecord(desk.app().archive).has_met("town"));
    watch_or_play_town(desk, {Seat{0}});

    net::TablePlan plan = usual_plan(desk.app(), game_named("town"), Company::bots);
    plan.starts_by_itself = false;
    desk.go(host_screen(desk.app(), plan));
    desk.wait_for(desk.say("lobby.options"));
    CHECK_FALSE(desk.shows("New to"));
    desk.press(Key::n1);
    desk.wait_for("New to Football?");
    desk.press(Key::g);
    desk.wait_for(desk.say("guide.skip"));
}

}  // namespace
}  // namespace hanpan::screens
