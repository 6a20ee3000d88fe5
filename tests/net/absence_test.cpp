#include <algorithm>
#include <thread>

#include "net/table/wrong_guesses.hpp"
#include "net/table_finder.hpp"
#include "tests/catch.hpp"
#include "tests/net/player.hpp"
#include "tests/net/wire_peer.hpp"

namespace hanpan::net::test {

namespace {

/// A table's seconds pass in hundredths, and nobody is ever too slow.
const Limits hurried{.beat = 10ms, .beats_to_hello = 9000, .silent_beats = 9000, .messages_a_second = 10'000};

/// A game whose seat 1 is a bare socket, which never moves and can drop without a word.
struct WithDropout {
    Player host;
    WirePeer dropout{host->port(), R"("name":"Jun")"};
    std::string token{dropout.next("welcome")["token"].string()};

    explicit WithDropout(const TablePlan& plan) : host(plan, hurried) {
        dropout.say(R"({"t":"ready"})");
        host.until([&] { return host.roster.seats[1].ready; });
        start(host);
    }
};

TablePlan town_with(std::string_view seats, std::string_view option) {
    TablePlan plan = plan_for("town", seats);
    plan.set_option(option);
    return plan;
}

}  // namespace

TEST_CASE("a bot stands in for somebody who is away, after the wait and until they return") {
    WithDropout game(plan_for("town", "ho"));
    Player& host = game.host;
    const auto dropped = std::chrono::steady_clock::now();
    game.dropout.drop();
    CHECK_FALSE(host.next<Roster>().seats[1].stand_in);
    CHECK(host.next<Roster>().seats[1].stand_in);
    CHECK(std::chrono::steady_clock::now() - dropped >= 10 * hurried.beat);

    // The host is asked again only once the stand-in has had a turn.
    while (!host.snapshot.offers.empty()) {
        host.act();
        host.next<Snapshot>();
    }
    host.until([&] { return !host.snapshot.offers.empty(); });

    Player back(Visit{.where = host.address(), .token = game.token});
    CHECK_FALSE(back.next<Roster>().seats[1].stand_in);
}

TEST_CASE("a question waits for its player if stand-ins are off, and a table with nobody present waits too") {
    const bool is_deserted = GENERATE(true, false);
    WithDropout game(is_deserted ? plan_for("town", "bo") : town_with("boh", "stand_in=never"));
    const auto offered = [](const json::Value& state) { return !state["legal"].items().empty(); };
    json::Value asked = game.dropout.next("state");
    while (!offered(asked)) asked = game.dropout.next("state");
    game.dropout.drop();
    game.host.until([&] { return !game.host.roster.seats[1].online; });
    std::this_thread::sleep_for(30 * hurried.beat);

    WirePeer back(game.host->port(), R"("token":")" + game.token + '"');
    CHECK(back.next("state")["version"] == asked["version"]);
}

TEST_CASE("the turn timer counts down, and then plays for whoever is asked") {
    Player host(town_with("hh", "timer=15"), hurried);
    const auto began = std::chrono::steady_clock::now();
    start(host);
    CHECK(host.snapshot.time_left <= 150ms);
    CHECK(host.snapshot.time_left >= 0ms);
    CHECK_FALSE(host.snapshot.timed_out);
    const Seat asked = host.snapshot.offers.at(0).seat;
    CHECK(host.next<Snapshot>().version == 1);
    CHECK(host.snapshot.timed_out == asked);
    CHECK(host.snapshot.arrived - began >= 150ms);

    host->set_option("timer", "off");
    host.until([&] { return !host.snapshot.time_left; });
}

TEST_CASE("at a table that nobody can join, the turn timer can be held up") {
    TablePlan plan = town_with("hh", "timer=120");
    plan.listen.reset();
    Player host(plan, hurried);
    start(host);
    host->pause(true);
    host.until([&] { return !host.snapshot.time_left; });
    const std::int64_t held_at = host.snapshot.version;
    std::this_thread::sleep_for(150 * hurried.beat);
    host->pause(false);
    CHECK(host.next<Snapshot>().version == held_at);
    CHECK(host.snapshot.time_left);
}

TEST_CASE("a bot's own move is not put down to the turn timer") {
    Player host(town_with("hb", "timer=15"), hurried);
    start(host);
    while (host.snapshot.view["turn"].integer() != 1) host.next<Snapshot>();
    CHECK_FALSE(host.next<Snapshot>().timed_out);
}

TEST_CASE("the owner can remove a guest, whose token then opens nothing") {
    Player host(plan_for("town", "ho"));
    Player guest(host, "Jun");
    const bool is_playing = GENERATE(true, false);
    if (is_playing) start(host, {&guest});
    guest->dismiss("Minji");
    CHECK(guest.next<Refused>().code == "not_owner");
    host->dismiss("Minji");
    CHECK(host.next<Refused>().code == "no_such_guest");

    host->dismiss("Jun");
    CHECK(guest.next<Ended>().code == "dismissed");
    host.until([&] { return host.roster.seats[1].kind == (is_playing ? SeatKind::bot : SeatKind::open); });
    CHECK(Player(Visit{.where = host.address(), .token = guest.welcome.token}).next<Ended>().code == "bad_token");
}

TEST_CASE("a spectator can be given the seat of a bot or of somebody who is away, and of nobody else") {
    WithDropout game(town_with("hob", "stand_in=never"));
    Player& host = game.host;
    Player first(host, "Sam", true);
    Player second(host, "Kim", true);
    host->give_seat("Sam", Seat{1});
    CHECK(host.next<Refused>().code == "seat_taken");
    host->give_seat("Sam", Seat{2});
    CHECK(first.next<Welcome>().seats == Seats{Seat{2}});
    CHECK(first.next<Snapshot>().view == host.snapshot.view);

    game.dropout.drop();
    host.until([&] { return !host.roster.seats[1].online; });
    host->give_seat("Kim", Seat{1});
    CHECK(second.next<Welcome>().seats == Seats{Seat{1}});
    CHECK(second.next<Roster>().seats[1].name == "Kim");
    CHECK(Player(Visit{.where = host.address(), .token = game.token}).next<Ended>().code == "bad_token");
}

TEST_CASE("turning spectators off sends them away and keeps them out") {
    Player host(plan_for("town", "ho"));
    Player spectator(host, "Sam", true);
    host->set_option("spectators", "off");
    CHECK(spectator.next<Ended>().code == "no_spectators");
    CHECK(Player(Visit{.where = host.address(), .watch = true}).next<Ended>().code == "no_spectators");
}

TEST_CASE("a private table is not listed, and is entered only with its code") {
    Player host(town_with("ho", "private=on"));
    Player listed(plan_for("town", "ho"));
    CHECK(Player(Visit{.where = host.address()}).next<Ended>().code == "room_needed");

    const TableFinder finder(nullptr, "127.0.0.1");
    const auto lists = [&](const Player& one) {
        return std::ranges::count(finder.tables(), one.welcome.room, &FoundTable::room) > 0;
    };
    await([&] { return lists(listed); });
    Player guest(Visit{.where = host.welcome.room, .bind = "127.0.0.1"});
    CHECK(guest.next<Welcome>().table == host.welcome.table);
    CHECK_FALSE(lists(host));
}

TEST_CASE("probing for codes is limited like guessing them, and asking for one again is no new guess") {
    Limits limits = patient_limits();
    limits.spares_loopback = false;
    limits.wrong_guesses_a_minute = 2;
    WrongGuesses guesses(limits);
    const Origin asker{Origin::Kind::loopback, "127.0.0.1"};
    for (int probe = 0; probe < 5; ++probe) guesses.note_once(asker, "BBBBB");
    CHECK_FALSE(guesses.is_barred(asker));
    guesses.note_once(asker, "CCCCC");
    CHECK(guesses.is_barred(asker));
    CHECK_FALSE(guesses.is_barred({Origin::Kind::network, "192.168.7.3"}));

    Player host(town_with("ho", "private=on"), limits);
    const auto probe = [](const std::string& code) {
        return Player(Visit{.where = code, .bind = "127.0.0.1"}, {.time_to_join = 200ms}).next<Ended>().code;
    };
    probe("BBBBB");
    probe("CCCCC");
    CHECK(probe(host.welcome.room) == "code_not_found");
}

}  // namespace hanpan::net::test
