// The lobby, for somebody who does not know its game.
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
    const Rules& town = game_named("town");
    SeededDice dice(1);
    const auto match = town.start(2, town.usual_options(), dice);
    StagedTable table(desk, fuzz::Transcript::of(town, *match, mine, Level::easy, dice), {"Ann", "Ben"}, 2);
    table.begin_move(table.states() - 1);
    table.finish_move();
}

TEST_CASE_METHOD(GuestInTown, "a guest who is new to the game is led to its rules, and not away from the table") {
    CHECK(desk.shows("New to Town?"));
    CHECK_FALSE(desk.shows(desk.say("lobby.take_guide")));
    desk.click(desk.say("lobby.read_rules"));
    CHECK(desk.shows("Town: how to play"));
    desk.press(Key::escape);
    host.set_game("dodge");
    desk.wait_for("New to Dodge?");
}

TEST_CASE_METHOD(GuestInTown, "a guest reads what an option does by keys alone") {
    for (int stop = 0; stop < 30 && !desk.shows(desk.say("lobby.host_decides")); ++stop) desk.press(Key::tab);
    CHECK(desk.shows(desk.say("town.option.deck.about").substr(0, 12)));
}

TEST_CASE("a game is new until it has been played to its result, and alone its guided game is offered") {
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
