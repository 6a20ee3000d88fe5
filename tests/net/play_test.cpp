#include <algorithm>
#include <filesystem>
#include <set>

#include "engine/games.hpp"
#include "net/wire/state_lines.hpp"
#include "tests/catch.hpp"
#include "tests/net/player.hpp"

namespace hanpan::net::test {

TEST_CASE("in a whole game of each kind, everyone has the same version and state after every move") {
    for (const Rules* rules : all_games()) {
        if (rules->is_real_time()) continue;
        CAPTURE(rules->info().id);
        Player host(plan_for(std::string(rules->info().id), "ho"));
        Player guest(host, "Jun");
        Player spectator(host, "Sam", true);
        start(host, {&guest});
        spectator.next<Snapshot>();

        SeededDice whim(1);
        for (std::int64_t version = 1; !spectator.snapshot.outcome; ++version) {
            const bool is_hosts = guest.snapshot.offers.empty() || (!host.snapshot.offers.empty() && whim.chance(50));
            Player& mover = is_hosts ? host : guest;
            const Offer offer = mover.snapshot.offers.at(0);
            const std::vector<json::Value> legal = offer.legal.items();
            mover->act(offer.seat, mover.snapshot.ask, whim.one_of(legal).dump());

            const auto seen = spectator.next<Snapshot>();
            REQUIRE(seen.version == version);
            REQUIRE(seen.offers.empty());
            for (Player* player : {&host, &guest}) {
                const auto own = player->next<Snapshot>();
                REQUIRE((own.version == version && own.ask == seen.ask && own.outcome == seen.outcome));
                REQUIRE(own.events == seen.events);
                const bool has_secret = rules->restore(own.view)->has_secret(player->welcome.seats[0]);
                REQUIRE((own.view == seen.view) != has_secret);
            }
        }
    }
}

TEST_CASE("no byte of a state for anyone else depends on a pick that is not revealed") {
    SeededDice dice(3);
    const Rules& football = game_named("football");
    const std::unique_ptr<Match> match = football.start(2, football.usual_options(), dice);
    TurnMatch& turns = *match->by_turns();
    while (!turns.is_asked(Seat{0}) || !turns.is_asked(Seat{1})) {
        turns.play(Seat{turns.is_asked(Seat{0}) ? 0 : 1}, Level::normal, dice, dice);
    }
    report::StateLines lines;
    lines.prepare(turns);
    const json::Value legal = json::Value::parse(lines.line_for({Seat{0}}))["legal"];

    std::set<std::string> to_others;
    std::set<std::string> to_picker;
    for (const json::Value& action : legal.items()) {
        if (action["a"].string() != "call") continue;
        const std::unique_ptr<TurnMatch> picked = turns.clone();
        REQUIRE_FALSE(picked->act(Seat{0}, action, dice));
        lines.prepare(*picked);
        std::string told(lines.line_for({Seat{1}}));
        told += lines.line_for({});
        told += lines.line_for({Seat{0}, Seat{1}});
        to_others.insert(told);
        to_picker.emplace(lines.line_for({Seat{0}}));
    }
    CHECK(to_picker.size() > 1);
    CHECK(to_others.size() == 1);
}

TEST_CASE("two seats that pick at once answer one ask, and each only once") {
    Player host(plan_for("football", "ho"));
    Player guest(host, "Jun");
    start(host, {&guest});
    while (host.snapshot.offers.empty() || guest.snapshot.offers.empty()) {
        (host.snapshot.offers.empty() ? guest : host).act();
        host.next<Snapshot>();
        guest.next<Snapshot>();
    }
    const Snapshot asked = guest.snapshot;
    const json::Value hosts_choices = host.snapshot.offers[0].legal;
    const std::string pick = asked.offers[0].legal.items()[0].dump();

    guest->act(Seat{1}, asked.ask, pick);
    CHECK(guest.next<Snapshot>().offers.empty());
    CHECK(host.next<Snapshot>().ask == asked.ask);
    CHECK(host.snapshot.offers.at(0).legal == hosts_choices);

    guest->act(Seat{1}, asked.ask, pick);
    CHECK(guest.next<Refused>().code == "stale");
    host.act();
    CHECK(guest.next<Snapshot>().ask == asked.ask + 1);
    guest->act(Seat{1}, asked.ask, pick);
    CHECK(guest.next<Refused>().code == "stale");
}

TEST_CASE("a refused action names its guard and changes nothing") {
    Player host(plan_for("town", "ho"));
    Player guest(host, "Jun");
    Player spectator(host, "Sam", true);
    const std::string roll = R"({"a":"roll","dice":1})";
    const auto refusal = [](Player& player, int seat, std::int64_t ask, std::string_view action) {
        player->act(Seat{seat}, ask, action);
        return player.next<Refused>().code;
    };
    CHECK(refusal(host, 0, 1, roll) == "not_playing");

    start(host, {&guest});
    const std::int64_t ask = host.snapshot.ask;
    CHECK(refusal(spectator, 0, ask, roll) == "not_your_turn");
    CHECK(refusal(guest, 0, ask, roll) == "not_your_turn");
    CHECK(refusal(guest, 1, ask, roll) == "not_your_turn");
    CHECK(refusal(host, 0, ask + 7, roll) == "stale");
    CHECK(refusal(host, 0, ask, R"({"a":"cheat"})") == "illegal");
    CHECK(refusal(host, 0, ask, "{\n") == "illegal");

    host->act(Seat{0}, ask, roll);
    CHECK(guest.next<Snapshot>().version == 1);
}

TEST_CASE("hot-seat play opens no socket, and offers each seat its own actions") {
    const auto sockets = [] {
        return std::ranges::count_if(std::filesystem::directory_iterator("/proc/self/fd"),
                                     [](const auto& file) { return file.is_socket(); });
    };
    const auto before = sockets();
    TablePlan plan = plan_for("football", "hh");
    plan.listen.reset();
    Player host(plan);
    start(host);
    CHECK(sockets() == before);
    CHECK(host.host().port() == 0);
    CHECK(host.host().addresses().empty());

    while (host.snapshot.offers.size() < 2) {
        host.act();
        host.next<Snapshot>();
    }
    CHECK(host.snapshot.offers[0].seat != host.snapshot.offers[1].seat);
    CHECK_FALSE(host.snapshot.offers[0].legal == host.snapshot.offers[1].legal);
    play_out({&host});
}

TEST_CASE("bots play each game of turns to its end while the owner watches") {
    for (const Rules* rules : all_games()) {
        if (rules->is_real_time()) continue;
        Player host(plan_for(std::string(rules->info().id), "bb"));
        CHECK(host.welcome.seats.empty());
        CHECK(host.roster.spectators == std::vector<std::string>{"Watcher"});
        start(host);
        host.until_phase(TablePhase::over);
        CHECK(host.snapshot.outcome);
    }
}

TEST_CASE("a bot waits its pace before it acts") {
    TablePlan plan = plan_for("town", "bb");
    plan.pace = 100ms;
    Player host(plan);
    const auto began = std::chrono::steady_clock::now();
    start(host);
    host.until([&] { return host.snapshot.version == 2; });
    CHECK(host.snapshot.arrived - began >= 200ms);
}

TEST_CASE("a rematch starts with a fresh welcome once everyone has asked for it") {
    Player host(plan_for("football", "ho"));
    Player guest(host, "Jun");
    start(host, {&guest});
    play_out({&host, &guest});

    guest->ready();
    CHECK(host.next<Roster>().phase == TablePhase::over);
    host->ready();
    CHECK(guest.next<Welcome>().match == 2);
    CHECK(guest.next<Snapshot>().version == 0);
    CHECK(guest.roster.phase == TablePhase::playing);
}

TEST_CASE("whoever leaves after the result keeps their name in it, and their seat opens for the next match") {
    Player host(plan_for("football", "ho"));
    Player guest(host, "Jun");
    start(host, {&guest});
    play_out({&host, &guest});
    guest.quit();
    CHECK_FALSE(host.next<Roster>().seats[1].online);
    CHECK(host.roster.seats[1].name == "Jun");

    GENERATE(true, false) ? host->ready() : host->reopen();
    CHECK(host.next<Welcome>().match == 2);
    CHECK(host.next<Roster>().phase == TablePhase::lobby);
    CHECK(host.roster.seats[1].kind == SeatKind::open);
}

}  // namespace hanpan::net::test
