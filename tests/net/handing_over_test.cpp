// A party whose host goes when there is no game of turns to save.
#include "engine/games.hpp"
#include "net/identity.hpp"
#include "tests/catch.hpp"
#include "tests/net/party.hpp"
#include "tests/net/wire_peer.hpp"

namespace hanpan::net::test {
namespace {

void until_moved(Player& player) {
    const auto is_here = [](const Computer& one) { return one.online; };
    player.until([&] {
        return player.roster.record.epoch > 1 && std::ranges::count_if(player.roster.record.computers, is_here) >= 2;
    });
}

void finish(Party& party) {
    party[0]->finish();
    for (Player* player : party.players) player->until_phase(TablePhase::over);
}

void turn_to(Party& party, const std::string& game) {
    party[0]->set_game(game);
    for (Player* player : party.players) {
        player->until([&] { return player->roster.record.game == game && player->roster.phase == TablePhase::lobby; });
    }
}

json::Value marble_with_first_seat_out() {
    const Rules& marble = game_named("marble");
    for (int seed = 0;; ++seed) {
        SeededDice dice(seed);
        const std::unique_ptr<Match> match = marble.start(4, marble.usual_options(), dice);
        TurnMatch& turns = *match->by_turns();
        while (!turns.outcome() && !turns.is_out(Seat{0}))
            turns.play(*std::ranges::find_if(every_seat(4), [&](Seat seat) { return turns.is_asked(seat); }),
                       Level::random, dice, dice);
        if (turns.outcome()) continue;
        std::string view;
        json::Writer out(view);
        turns.write_view(out, std::nullopt);
        return json::Value::parse(view);
    }
}

}  // namespace

TEST_CASE("friends keep their result and their tally when the host goes, and play again") {
    Party party("town", 3);
    play_out(party.players);
    for (Player* player : party.players) player->until_phase(TablePhase::over);
    const Roster before = party[1].roster;
    const Snapshot result = party[1].snapshot;
    party[0].quit();

    for (Player* player : {&party[1], &party[2]}) {
        until_version(*player, result.version + 1);
        until_moved(*player);
        CHECK(player->roster.phase == TablePhase::over);
        CHECK(player->roster.tally == before.tally);
        CHECK(player->roster.seats[0].name == before.host);
        CHECK(player->snapshot.view == result.view);
    }
    party[1]->reopen();
    party[1].until_phase(TablePhase::lobby);
    start(party[1], {&party[2]});
    CHECK(party[2].roster.seats.size() == 2);
    CHECK(party[2].roster.tally == before.tally);
}

TEST_CASE("a lobby between games goes to the lowest seat with its code, and the old host can join it") {
    Party party("town", 3);
    finish(party);
    turn_to(party, "marble");
    const Welcome before = party[2].welcome;
    const std::string old_host = party[2].roster.host;
    party[0].quit();

    until_moved(party[2]);
    CHECK(party[1]->is_host());
    CHECK((party[2].welcome.room == before.room && party[2].welcome.seats == before.seats));
    const bool comes_at_once = GENERATE(true, false);
    if (!comes_at_once) party[2].until([&] { return party[2].roster.seats[0].kind == SeatKind::open; });
    Player back(Visit{.where = party[1].address(), .name = old_host}, lively);
    CHECK(back.next<Roster>().seats[0].name == old_host);
    CHECK(back.welcome.seats == Seats{Seat{0}});
}

TEST_CASE("a round in real time ends with its host, and the party goes on") {
    Party party("dodge", 3);
    party[0]->pause(true);
    for (Player* player : party.players) player->until([&] { return player->roster.paused; });
    party[0].quit();
    for (Player* player : {&party[1], &party[2]}) until_moved(*player);
    CHECK((party[2].roster.phase == TablePhase::lobby && party[2].welcome.match == 2));
}

TEST_CASE("somebody who has only waited in line is company enough to go on for") {
    Party party("football", 2);
    Player waiting(Visit{.where = party[0].address(), .name = "Ara", .watch = true}, lively);
    waiting->line_up();
    party[0].until([&] { return !party[0].roster.waiting.empty(); });
    finish(party);
    party[0].quit();
    until_moved(waiting);
    CHECK(party[1]->is_host());
}

TEST_CASE("a game that was ended early is still a turn at the table") {
    Party party("town", 2);
    Player waiting(Visit{.where = party[0].address(), .name = "Ara", .watch = true}, lively);
    waiting->line_up();
    party[0].until([&] { return !party[0].roster.waiting.empty(); });
    finish(party);
    turn_to(party, "football");
    CHECK(std::ranges::count(party[0].roster.seats, "Ara", &Occupant::name) == 1);
    CHECK(party[0].roster.tally.empty());
}

TEST_CASE("a game that is hurried once every person is out of it counts") {
    TablePlan plan = plan_for("marble", "hbbb");
    plan.pace = 1h;
    Player first(plan, lively);
    start(first);
    Checkpoint checkpoint(first.roster, first.snapshot);
    checkpoint.view = marble_with_first_seat_out();

    Player host(Resume{.checkpoint = checkpoint, .keeper = key_of(first.welcome.token)}, lively);
    CHECK_FALSE(host.next<Snapshot>().outcome);
    host->finish();
    host.until_phase(TablePhase::over);
    CHECK((!host.roster.is_ended_early && host.roster.tally.size() == 4));
}

TEST_CASE("a table closes with its host before the first game, or when it would leave somebody alone") {
    if (GENERATE(true, false)) {
        Party party("town", 2);
        finish(party);
        party[0].quit();
        CHECK(party[1].next<Ended>().code == "host_left");
        return;
    }
    Player host(plan_for("town", "hoo"), lively);
    Player one(host, "Jun");
    Player other(host, "Ara");
    host.until([&] { return std::ranges::count(host.roster.record.computers, true, &Computer::votes) == 3; });
    host.quit();
    for (Player* guest : {&one, &other}) CHECK(guest->next<Ended>().code == "host_left");
}

TEST_CASE("a seat that was lost between games is held for a moment, and then opens") {
    Party party("town", 3);
    finish(party);
    turn_to(party, "marble");
    WirePeer(party[0]->port(), R"("token":")" + party[2].welcome.token + '"').next("lobby");
    party[0].until([&] { return !party[0].roster.seats[2].online; });
    CHECK(party[0].roster.seats[2].kind == SeatKind::human);
    party[0].until([&] { return party[0].roster.seats[2].kind == SeatKind::open; });
}

TEST_CASE("the options of earlier games outlast a change of host") {
    Party party("town", 3);
    finish(party);
    turn_to(party, "town");
    const json::Value usual = party[0].roster.options;
    party[0]->set_option("first", usual["first"].string() == "random" ? "fixed" : "random");
    party[0].until([&] { return party[0].roster.options != usual; });
    const json::Value chosen = party[0].roster.options;
    turn_to(party, "dodge");
    party[0].quit();

    until_moved(party[1]);
    party[1]->set_game("town");
    party[1].until([&] { return party[1].roster.record.game == "town"; });
    CHECK(party[1].roster.options == chosen);
}

TEST_CASE("every copy of a game says whether it was ended early, whoever hosts it afterwards") {
    Party party("town", 3);
    const bool is_ended_early = GENERATE(true, false);
    is_ended_early ? finish(party) : play_out(party.players);
    party[0].until_phase(TablePhase::over);
    party[0].quit();
    for (Player* player : {&party[1], &party[2]}) until_moved(*player);

    CHECK(party[2].roster.tally.empty() == is_ended_early);
    for (int seat = 0; seat < 3; ++seat) {
        const Summary summary = Summary::of(Archive(party.homes[seat].path).games().at(0).file);
        CHECK((summary.last.outcome && summary.is_ended_early == is_ended_early));
    }
}

}  // namespace hanpan::net::test
