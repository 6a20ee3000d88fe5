// What the home screen offers somebody who has just left a table.
#include "app/screens/home_screen.hpp"
#include "app/screens/party_screen.hpp"
#include "app/screens/plans.hpp"
#include "app/text/storyteller.hpp"
#include "engine/games.hpp"
#include "net/host_session.hpp"
#include "net/save/archive.hpp"
#include "net/save/saved_game.hpp"
#include "tests/app/desk/desk.hpp"
#include "tests/catch.hpp"
#include "tests/scratch_folder.hpp"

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

TEST_CASE("a game alone is continued with nothing missed, even after a move that the story does not tell") {
    Desk desk({.name = "Alex", .animations = false});
    const net::TablePlan plan = usual_plan(desk.app(), game_named("football"), Company::hot_seat);
    {
        net::HostSession session(plan, [] {});
        session.start();
        desk.wait_until([&] {
            const std::optional<net::Update> update = session.next();
            const auto* state = update ? std::get_if<net::Snapshot>(&update->news) : nullptr;
            if (state == nullptr) return false;
            if (state->version > 0 && state->events.items().empty()) return true;
            session.act(state->offers[0].seat, state->ask, state->offers[0].legal.items()[0].dump());
            return false;
        });
    }
    desk.go(home_screen(desk.app()));
    desk.press(Key::c);
    desk.wait_for(desk.say("table.menu"));
    CHECK_FALSE(desk.shows(desk.say("remark.gap")));
    CHECK(desk.shows(desk.say("remark.picks_lost")));
}

TEST_CASE("a second unfinished game does not take the first one off the home screen") {
    Desk desk({.name = "Alex", .language = "en", .animations = false});
    for (const auto& [game, friends_name] : {std::pair{"marble", "Ben"}, {"town", "Cem"}}) {
        net::TablePlan plan = usual_plan(desk.app(), game_named(game), Company::hot_seat);
        plan.seats[1].name = friends_name;
        plan.starts_by_itself = true;
        desk.go(host_screen(desk.app(), plan));
        leave_the_game(desk);
    }
    CHECK(desk.shows("Alex, Ben"));
    CHECK(desk.shows("Alex, Cem"));
    desk.proofread("home with two unfinished games");
    CHECK(desk.faults().empty());
}

TEST_CASE("a guest who has left is offered their seat back, not a place to watch from, and finds the chat") {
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
    friends->chat("good luck");
    desk.wait_for("good luck");
    leave_the_game(desk);

    // A table that opens later is found by a later search, which the first table has answered too.
    const auto others = host("Jun");
    desk.wait_for(table_of("Jun"));
    CHECK(desk.shows(desk.say("home.still_on")));
    CHECK_FALSE(desk.shows(table_of("Mina")));

    desk.press(Key::j);
    desk.click(desk.say("join.back_to_seat"));
    desk.wait_for(desk.say("table.menu"));
    CHECK_FALSE(desk.shows(desk.say("line.watching")));
    CHECK_FALSE(desk.shows(desk.say("line.first")));
    desk.press(Key::f2);
    CHECK(desk.shows("good luck"));
}

TEST_CASE("a guest whose friends have gone on to another game is offered their table, and the old game no more") {
    net::HostSession friends({.game = "marble",
                              .options = game_named("marble").usual_options(),
                              .seats = {{net::SeatKind::human, "Mina"}, {}},
                              .listen = net::Listen{.port = 0}},
                             [] {});
    net::Roster roster;
    Desk desk({.name = "Alex", .animations = false});
    const auto until_phase = [&](net::TablePhase phase) {
        desk.wait_until([&] {
            while (const std::optional<net::Update> update = friends.next()) {
                if (const auto* latest = std::get_if<net::Roster>(&update->news)) roster = *latest;
            }
            return roster.phase == phase;
        });
    };
    const auto play = [&] {
        desk.click(desk.say("lobby.ready"));
        desk.wait_for(desk.say("lobby.unready"));
        friends.start();
        desk.wait_for(desk.say("table.menu"));
    };
    desk.go(guest_screen(desk.app(), {.where = "127.0.0.1:" + std::to_string(friends.port())}));
    play();
    leave_the_game(desk);
    friends.finish();
    until_phase(net::TablePhase::over);
    friends.set_game("town");
    until_phase(net::TablePhase::lobby);

    desk.press(Key::c);
    desk.click(desk.say("link.join_them"));
    play();
    friends.finish();
    desk.wait_for(desk.say("table.finished_by_bots"));
    desk.go(home_screen(desk.app()));
    desk.wait_for(desk.say("home.solo"));
    CHECK_FALSE(desk.shows(offer_to_continue(desk)));
    desk.press(Key::r);
    desk.wait_for(desk.say("history.ended_early"));
}

TEST_CASE("a code that leads nowhere stays in its field, to be corrected") {
    net::HostSession host({.game = "town",
                           .options = game_named("town").usual_options(),
                           .seats = {{net::SeatKind::human, "Mina"}, {}},
                           .listen = net::Listen{"127.0.0.1", 0}},
                          [] {});
    Desk desk({.name = "Alex", .animations = false});
    desk.go(home_screen(desk.app()));
    desk.press(Key::j);
    desk.type("127.0.0.1:" + std::to_string(host.port()) + "x");
    desk.press(Key::enter);
    desk.wait_for("192.168.0.7 or KQFTM.");
    desk.press(Key::backspace);
    desk.press(Key::enter);
    desk.wait_for(desk.say("lobby.ready"));
}

TEST_CASE("somebody who only watched is offered no game to continue, and comes back under their own name") {
    net::HostSession host({.game = "town",
                           .options = game_named("town").usual_options(),
                           .seats = {{net::SeatKind::human, "Mina"}, {net::SeatKind::human, "Jun"}},
                           .listen = net::Listen{"127.0.0.1", 0}},
                          [] {});
    host.start();
    std::vector<std::string> spectators;
    const auto is_watched = [&] {
        while (const std::optional<net::Update> update = host.next()) {
            if (const auto* roster = std::get_if<net::Roster>(&update->news)) spectators = roster->spectators;
        }
        return !spectators.empty();
    };
    Desk desk({.name = "Alex", .animations = false});
    desk.go(guest_screen(desk.app(), {.where = "127.0.0.1:" + std::to_string(host.port()), .watch = true}));
    desk.wait_until(is_watched);
    leave_the_game(desk);
    desk.wait_until([&] { return !is_watched(); });
    CHECK_FALSE(desk.shows(offer_to_continue(desk)));

    desk.press(Key::r);
    desk.click(desk.say("history.continue"));
    desk.wait_until(is_watched);
    CHECK(spectators == std::vector<std::string>{"Alex"});
}

TEST_CASE("a guest who comes back, by either way, has the story that they saw, and the rest if the host has it") {
    const bool host_saves = GENERATE(true, false);
    const ScratchFolder hosts_home;
    const bool by_continue = GENERATE(true, false);
    const bool misses_one_move = GENERATE(true, false);
    net::TablePlan plan{.game = "town",
                        .options = game_named("town").usual_options(),
                        .seats = {{net::SeatKind::human, "Mina"}, {}},
                        .listen = net::Listen{"127.0.0.1", 0}};
    if (host_saves) plan.archive = hosts_home.path;
    plan.set_option("first=fixed");
    if (misses_one_move) plan.set_option("stand_in=never");
    net::HostSession host(plan, [] {});
    Desk desk({.name = "Alex", .animations = false});
    net::Snapshot latest{.version = -1};
    const auto until_play_rests = [&] {
        desk.wait_until([&, before = latest.version] {
            while (const std::optional<net::Update> update = host.next()) {
                if (const auto* snapshot = std::get_if<net::Snapshot>(&update->news)) latest = *snapshot;
            }
            return latest.version > before && (misses_one_move || !latest.offers.empty());
        });
    };
    const auto move = [&] {
        host.act(Seat{0}, latest.ask, latest.offers[0].legal.items()[0].dump());
        until_play_rests();
    };
    const net::Visit visit{.where = "127.0.0.1:" + std::to_string(host.port())};
    desk.go(guest_screen(desk.app(), visit));
    desk.click(desk.say("lobby.ready"));
    desk.wait_for(desk.say("lobby.unready"));
    host.start();
    until_play_rests();
    move();
    const std::vector<std::string> names{"Mina", "Alex"};
    const text::Voice voice{text::Catalogue::of(desk.app().settings.language()), names};
    const std::string seen = text::storyteller_of("town").tell(voice, latest.events.items()[0]).value().headline;
    desk.wait_for(seen);
    CHECK_FALSE(desk.shows(desk.say("remark.gap")));

    leave_the_game(desk);
    move();
    by_continue ? desk.press(Key::c) : desk.go(guest_screen(desk.app(), visit));
    if (host_saves) {
        desk.wait_for(desk.say("table.menu"));
        const auto copy_in = [](const std::filesystem::path& home) {
            return net::SavedGame::open(net::Archive(home).games().at(0).file);
        };
        desk.wait_until([&] { return copy_in(desk.app().archive).states() == copy_in(hosts_home.path).states(); });
        desk.pass_time(1);
        CHECK_FALSE(desk.shows(desk.say("remark.gap")));
        return;
    }
    desk.wait_for(desk.say("remark.gap"));
    CHECK(desk.shows(seen));
}

}  // namespace hanpan::screens
