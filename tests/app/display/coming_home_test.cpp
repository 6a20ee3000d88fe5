// What the home screen offers somebody who has just left a table.
#include "app/screens/home_screen.hpp"
#include "app/screens/party_screen.hpp"
#include "app/screens/plans.hpp"
#include "engine/games.hpp"
#include "net/host_session.hpp"
#include "tests/app/desk/desk.hpp"
#include "tests/catch.hpp"

namespace hanpan::screens {
namespace {

using ui::Key;

void leave_the_game(Desk& desk) {
    desk.wait_for(desk.say("table.menu"));
    for (const Key key : {Key::escape, Key::q, Key::y}) desk.press(key);
    desk.wait_for(desk.say("home.solo"));
}

std::string offer_to_continue(const Desk& desk) {
    return desk.say("history.continue") + " · " + desk.say("ago.now");
}

}  // namespace

TEST_CASE("a game that has just been left is on the home screen, picked and ready to continue") {
    Desk desk({.name = "Alex", .animations = false});
    net::TablePlan plan = usual_plan(desk.app(), game_named("marble"), Company::hot_seat);
    plan.starts_by_itself = true;
    desk.go(host_screen(desk.app(), plan));
    leave_the_game(desk);

    CHECK(desk.app().last_game == "marble");
    REQUIRE(desk.shows(offer_to_continue(desk)));
    desk.press(Key::c);
    desk.wait_for(desk.say("table.menu"));
}

TEST_CASE("a guest who has left is offered their seat back, and not a place to watch from") {
    const auto host = [](const std::string& name) {
        const net::TablePlan plan{.game = "marble",
                                  .options = game_named("marble").usual_options(),
                                  .seats = {{net::SeatKind::human, name}, {}},
                                  .listen = net::Listen{.port = 0}};
        return std::make_unique<net::HostSession>(plan, [] {});
    };
    Desk desk({.name = "Alex", .animations = false});
    const auto table_of = [&](const std::string& name) {
        return desk.say("join.table_of", {{"who", text::Name{name}}});
    };
    const auto friends = host("Mina");
    desk.go(home_screen(desk.app()));
    desk.click(table_of("Mina"));
    desk.click(desk.say("lobby.ready"));
    desk.wait_for(desk.say("lobby.unready"));
    friends->start();
    leave_the_game(desk);

    // A table that opens later is found by a later search, which the first table has answered too.
    const auto others = host("Jun");
    desk.wait_for(table_of("Jun"));
    CHECK(desk.shows(offer_to_continue(desk)));
    CHECK_FALSE(desk.shows(table_of("Mina")));
}

}  // namespace hanpan::screens
