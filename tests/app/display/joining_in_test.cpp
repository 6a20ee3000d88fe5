// What a friend who comes to a table is offered there, with a seat or without.
#include "app/screens/party_screen.hpp"
#include "app/screens/plans.hpp"
#include "engine/games.hpp"
#include "net/host_session.hpp"
#include "tests/app/display/proofreading.hpp"

namespace hanpan::screens {
namespace {

using ui::Key;

/// A table in this process, with these people at its own computer.
struct Friends {
    net::HostSession session;
    net::Roster roster;

    Friends(const std::string& game, const std::vector<std::string>& names) : session(plan(game, names), [] {}) {}

    static net::TablePlan plan(const std::string& game, const std::vector<std::string>& names) {
        net::TablePlan plan{.game = game, .options = game_named(game).usual_options(), .listen = {{"127.0.0.1", 0}}};
        for (const std::string& name : names) plan.seats.push_back({net::SeatKind::human, name});
        return plan;
    }

    void take_in(Desk& desk) const {
        desk.go(guest_screen(desk.app(), {.where = "127.0.0.1:" + std::to_string(session.port())}));
    }

    const net::Roster& latest() {
        while (std::optional<net::Update> update = session.next()) {
            if (auto* news = std::get_if<net::Roster>(&update->news)) roster = std::move(*news);
        }
        return roster;
    }
};

}  // namespace

TEST_CASE("a full lobby grows for a friend who joins, and a table that lets nobody wait says so") {
    Desk desk({.name = "Alex", .animations = false});
    Friends friends("town", {"Mina", "Jun"});
    friends.take_in(desk);
    desk.wait_for(desk.say("lobby.ready"));
    desk.wait_until([&] { return friends.latest().seats.size() == 3; });
    CHECK(friends.roster.seats[2].name == "Alex");

    Friends strict("town", {"Mina", "Jun"});
    strict.session.set_option("spectators", "off");
    desk.wait_until([&] {
        const net::Roster& roster = strict.latest();
        return !roster.seats.empty() && !roster.table_options["spectators"].boolean();
    });
    strict.take_in(desk);
    desk.wait_for(desk.say("join.no_line").substr(0, 12));
}

TEST_CASE("a latecomer is told that they are next, and can leave the line and get in it again", "[proofread]") {
    const std::string game = GENERATE("football", "town", "marble");
    Desk desk({.name = long_names[0], .animations = false});
    Friends friends(game, {long_names[1], long_names[2]});
    friends.session.start();
    desk.wait_until([&] { return friends.latest().phase == net::TablePhase::playing; });
    friends.take_in(desk);
    visit(desk, Key::none, "line.first");

    desk.click(desk.say("line.leave"));
    visit(desk, Key::none, "line.watching");
    desk.wait_until([&] { return friends.latest().waiting.empty(); });
    visit(desk, Key::escape, "table.keep_watching");
    desk.press(Key::p);
    desk.wait_until([&] { return friends.latest().waiting.size() == 1; });
    expect_no_faults(desk);
}

TEST_CASE("Escape in a guest's lobby first clears the focus, and then asks") {
    Desk desk({.name = "Alex", .animations = false});
    const Friends friends("town", {"Mina", "Jun"});
    friends.take_in(desk);
    desk.wait_for(desk.say("lobby.ready"));
    desk.press(Key::tab);
    desk.press(Key::escape);
    CHECK(desk.shows(desk.say("lobby.ready")));
    CHECK_FALSE(desk.shows(desk.say("lobby.leave_question")));
    desk.press(Key::escape);
    CHECK(desk.shows(desk.say("lobby.leave_question")));
    desk.press(Key::y);
    desk.wait_for(desk.say("home.solo"));
}

TEST_CASE("the lobby's options stay where they are when a seat fills, and explain themselves to the keyboard") {
    Desk desk({.name = "Alex", .animations = false});
    net::TablePlan plan = usual_plan(desk.app(), game_named("football"), Company::guests);
    plan.listen = {"127.0.0.1", 0};
    desk.go(host_screen(desk.app(), plan));
    desk.wait_for(desk.say("lobby.fill"));
    const std::optional<ui::Vec2> before = desk.find(desk.say("option.coach"));
    REQUIRE(before);
    desk.press(Key::b);
    desk.wait_until([&] { return !desk.shows(desk.say("lobby.fill")); });
    CHECK(desk.find(desk.say("option.coach")) == before);

    const std::string help = desk.say("option.coach.about").substr(0, 12);
    CHECK_FALSE(desk.shows(help));
    desk.press(Key::up);  // To the guided game and the rules, since the game is new.
    desk.press(Key::up);
    desk.press(Key::up);
    CHECK(desk.shows(help));
}

TEST_CASE("a new name in the lobby is remembered") {
    Desk desk({.name = "Alex", .animations = false});
    desk.go(host_screen(desk.app(), usual_plan(desk.app(), game_named("town"), Company::bots)));
    desk.click(desk.say("lobby.rename"));
    desk.type("Sam");
    desk.press(Key::enter);
    desk.wait_for("Sam");
    CHECK(desk.app().settings.name() == "Sam");
}

TEST_CASE("changing partners pairs the host with each of the others in turn", "[proofread]") {
    Desk desk({.name = long_names[0], .animations = false});
    net::TablePlan plan = Friends::plan("marble", {long_names.begin(), long_names.begin() + 4});
    plan.options.set("teams", "on");
    plan.listen->port = net::usual_port;
    desk.go(host_screen(desk.app(), plan));
    visit(desk, Key::none, "lobby.change_partners");

    net::GuestSession watcher({.where = "127.0.0.1", .name = "Eve", .watch = true}, [] {});
    std::set<std::string> partners;
    for (std::size_t seat = 0; seat < 4; ++seat) {
        desk.wait_until([&] {
            const std::optional<net::Update> update = watcher.next();
            const auto* roster = update ? std::get_if<net::Roster>(&update->news) : nullptr;
            if (roster == nullptr || roster->seats[seat].name != long_names[0]) return false;
            partners.insert(roster->seats[seat ^ 2U].name);
            return true;
        });
        // The watcher may hear of a change before the host's own screen does, and the next must start from there.
        const auto place = desk.find("WWWW");
        desk.press(Key::c);
        desk.wait_until([&] { return desk.find("WWWW") != place; });
    }
    CHECK(partners.size() == 3);
    expect_no_faults(desk);
}

}  // namespace hanpan::screens
