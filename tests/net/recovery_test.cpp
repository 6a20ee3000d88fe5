#include <algorithm>
#include <fstream>

#include "net/identity.hpp"
#include "net/recovery/unanswered_acts.hpp"
#include "net/wire/roll_call.hpp"
#include "tests/catch.hpp"
#include "tests/net/party.hpp"
#include "tests/net/wire_peer.hpp"

namespace hanpan::net::test {

TEST_CASE("a host that quits hands the game to the lowest seat, and can come back as a guest") {
    Party party("town", 3);
    Player spectator(Visit{.where = party[0].address(), .watch = true}, lively);
    for (int move = 0; move < 5; ++move) party.move();
    until_version(spectator, 5);
    const Snapshot last = party[0].snapshot;
    const Welcome before = party[2].welcome;
    party[0].quit();

    for (Player* player : {&party[1], &party[2], &spectator}) {
        until_version(*player, last.version + 1);
        CHECK(player->snapshot.view == last.view);
        CHECK(player->snapshot.ask == last.ask + 1);
        CHECK(player->roster.record.epoch == 11);
    }
    CHECK((party[1]->is_host() && party[1].welcome.is_owner && !party[2]->is_host()));
    CHECK((party[2].welcome.table == before.table && party[2].welcome.token == before.token));

    Player back(resume_from(party.homes[0]), lively);
    CHECK(back.next<Snapshot>().version == last.version + 1);
    CHECK((back.welcome.seats == Seats{Seat{0}} && !back->is_host()));
    play_out({&back, &party[1], &party[2]});
    CHECK(saved_in(party.homes[0]).last_snapshot().view == saved_in(party.homes[1]).last_snapshot().view);
}

TEST_CASE("the tally and the line outlast a change of host, in a party that began with a real-time game") {
    Party party("dodge", 3);
    for (int seat = 0; seat < 3; ++seat) party[seat]->remove_player(Seat{seat});
    party[0].until_phase(TablePhase::over);
    party[0]->set_game("football");
    for (Player* player : party.players) {
        player->until([&] { return player->roster.record.game == "football"; });
        (*player)->line_up();
        party[0].until([&] { return party[0].roster.record.computer(key_of(player->welcome.token)) != nullptr; });
        player->until([&] { return !player->welcome.seats.empty() || !player->roster.waiting.empty(); });
    }
    party[0].until([&] { return party[0].roster.record.computers[1].votes; });
    start(party[0], {&party[1]});
    party[2].next<Snapshot>();
    play_out(party.players);
    for (Player* player : party.players) (*player)->ready();
    for (Player* player : party.players) player->next<Snapshot>();
    party[0].until([&] { return party[0].roster.record.computers[2].votes; });
    const Roster before = party[0].roster;
    party[0].quit();

    until_version(party[2], 1);
    CHECK(party[2].roster.host != before.host);
    CHECK((before.tally.size() == 2 && party[2].roster.tally == before.tally));
    const bool did_host_wait = before.waiting.at(0).name == before.host;
    CHECK(party[2].roster.waiting.size() == (did_host_wait ? 0 : 1));
}

TEST_CASE("a host that only watched hands over too") {
    Player host(plan_for("town", "ob"), lively);
    Player guest(Visit{.where = host.address()}, lively);
    guest.next<Roster>();
    guest.until([&] { return guest.roster.record.computers.back().votes; });
    start(host, {&guest});
    host.quit();
    CHECK(guest.next<Snapshot>().version == 1);
    CHECK(guest->is_host());
    play_out({&guest});
}

TEST_CASE("a host that only watched names nobody as its heir, and leaves its name free") {
    Player host(plan_for("town", "ob"), lively);
    Player guest(Visit{.where = host.address()}, lively);
    guest.until([&] { return !guest.roster.seats.empty() && guest.roster.record.computers.back().votes; });
    start(host, {&guest});
    const Roster before = guest.roster;
    host.quit();
    guest.until([&] { return guest.roster.host != before.host; });
    CHECK(guest.roster.record.epoch > before.record.epoch);
    Player back(Visit{.where = guest.address(), .name = before.host, .watch = true}, lively);
    CHECK(back.next<Welcome>().name == before.host);
}

TEST_CASE("what is said while somebody is away reaches them when they are back") {
    Party party("town", 3);
    party[1].quit();
    party[0].until([&] { return !party[0].roster.seats[1].online; });
    party[0]->chat("Where are you?");
    party[0].next<Chat>();
    Player back(Visit{.where = party[0].address(), .archive = party.homes[1].path}, lively);
    CHECK(back.next<Chat>().text == "Where are you?");
}

TEST_CASE("a pick that was not revealed is asked for again by the next host") {
    Party party("football", 2);
    while (party[0].snapshot.offers.empty() || party[1].snapshot.offers.empty()) party.move();
    const Snapshot asked = party[1].snapshot;
    party[1].act();
    CHECK(party[1].next<Snapshot>().offers.empty());
    party[0].quit();
    CHECK(party[1].next<Snapshot>().view == asked.view);
    CHECK(party[1].snapshot.offers.size() == 1);
}

TEST_CASE("a program that is started again gets its seat back by joining") {
    const std::string game = GENERATE("town", "dodge");
    Party party(game, 2);
    const Visit again{.where = party[0].address(), .name = "Other", .archive = party.homes[1].path};
    if (game == "town") CHECK(Player(again).next<Ended>().code == "table_full");  // while the first still runs

    // Its seat is taken over and dropped, as when the program is killed.
    WirePeer(party[0]->port(), R"("token":")" + party[1].welcome.token + '"').next("state");
    CHECK(party[1].next<Ended>().code == "replaced");
    party[1].quit();
    Player back(again, lively);
    CHECK(back.next<Roster>().seats[1].name == "Jun");
    CHECK((back.welcome.seats == Seats{Seat{1}} && back.welcome.token == party[1].welcome.token));
}

TEST_CASE("whoever comes back is told the moves that they missed, so their copy is whole") {
    Party party("town", 3);
    party.move();
    party[0]->set_option("stand_in", "5");
    party[0].until([&] { return party[0].roster.table_options["stand_in"].string() == "5"; });
    party[2].quit();
    while (party[0].snapshot.version < 12) {
        for (const int seat : {0, 1}) party[seat].catch_up();
        const std::int64_t version = party[0].snapshot.version;
        until_version(party[1], version);
        for (const int seat : {0, 1}) {
            if (party[seat].snapshot.version == version && !party[seat].snapshot.offers.empty()) party[seat].act();
        }
        until_version(party[0], version + 1);
    }

    std::optional<Player> back;
    const Visit again{.where = party[0].address(), .archive = party.homes[2].path};
    GENERATE(true, false) ? back.emplace(resume_from(party.homes[2]), lively) : back.emplace(again, lively);
    const std::int64_t present = back->next<Snapshot>().version;
    REQUIRE(std::ssize(back->missed) == present - 1);
    const SavedGame hosts = saved_in(party.homes[0]);
    const SavedGame own = saved_in(party.homes[2]);
    for (std::int64_t version = 2; version <= present; ++version) {
        CHECK(back->missed[version - 2].offers.empty());
        CHECK(own.snapshot(version).events == hosts.snapshot(version).events);
    }
}

TEST_CASE("the states after a version are those that stood, and a file's end is enough to find them") {
    const ScratchFolder home;
    const std::filesystem::path file = home.path / "game.jsonl";
    const auto state = [](int version, const std::string& rest = "") {
        return R"({"t":"state","version":)" + std::to_string(version) + rest + "}";
    };
    const std::string vast = R"(,"view":")" + std::string(300'000, 'x') + '"';
    std::ofstream(file) << "{}\n"
                        << state(1, vast) << '\n'
                        << state(2) << '\n'
                        << state(3, R"(,"undone":1)") << '\n'
                        << state(4) << "\n{}\n"
                        << state(3) << '\n'
                        << state(4).substr(0, 23);
    CHECK(states_after(file, 0) == std::vector{state(2), state(3)});
    CHECK(states_after(file, 2) == std::vector{state(3)});
    CHECK(states_after(file, 3).empty());
}

TEST_CASE("any player's copy can be resumed, and friends get their old seats back") {
    Party party("town", 3);
    for (int move = 0; move < 5; ++move) party.move();
    const json::Value view = party[0].snapshot.view;
    for (const int seat : {2, 1, 0}) party[seat].quit();

    const int first = GENERATE(0, 2);
    Player host(resume_from(party.homes[first]), lively);
    CHECK(host.next<Snapshot>().view == view);
    CHECK((host->is_host() && host.welcome.seats == Seats{Seat{first}}));
    Player resumer(resume_from(party.homes[1]), lively);
    Player joiner(Visit{.where = host.address(), .archive = party.homes[2 - first].path}, lively);
    for (Player* player : {&resumer, &joiner}) CHECK(player->next<Snapshot>().view == view);
    CHECK(joiner.welcome.seats == Seats{Seat{2 - first}});
    host.until([&] { return !host.roster.record.is_provisional; });
    play_out({&host, &resumer, &joiner});
    CHECK_THROWS_AS(resume_from(party.homes[first]), BadSetup);
}

TEST_CASE("two friends who resume at the same moment end up at one table") {
    Party party("town", 3);
    party.move();
    for (const int seat : {2, 1, 0}) party[seat].quit();
    Player one(resume_from(party.homes[1]), lively);
    Player other(resume_from(party.homes[2]), lively);
    for (Player* player : {&one, &other}) {
        player->until([&] { return player->roster.record.epoch > 1; });
    }
    CHECK(one->is_host() != other->is_host());
}

TEST_CASE("a file from another computer is resumed in its keeper's seat, and a game alone opens no socket") {
    const ScratchFolder home;
    const ScratchFolder elsewhere;
    TablePlan plan = plan_for("town", "hb");
    plan.listen.reset();
    plan.archive = home.path;
    {
        Player host(plan);
        start(host);
    }
    Player host(Resume::of(saved_in(home), elsewhere.path));
    CHECK(host.next<Snapshot>().offers.at(0).seat == Seat{0});
    CHECK(host->port() == 0);
}

TEST_CASE("an action that was lost with the link is sent again, and one that arrived is not") {
    const auto asked = [](std::int64_t ask, std::string_view legal) {
        return Snapshot{.ask = ask, .offers = {{Seat{0}, json::Value::parse(legal)}}};
    };
    const auto resent_after = [&](const Snapshot& next) {
        UnansweredActs acts;
        acts.note(asked(4, "[1,2]"));
        CHECK(acts.keep({Seat{0}, 4}));
        acts.lose_link();
        return acts.note(next).size();
    };
    CHECK(resent_after(asked(4, "[1,2]")) == 1);
    CHECK(resent_after(asked(5, "[1,2]")) == 0);
    CHECK(resent_after(asked(4, "[1]")) == 0);
    CHECK(resent_after({.ask = 4}) == 0);
}

TEST_CASE("a guest tells an impostor at its host's address nothing that opens its seat") {
    Player real(plan_for("town", "ho"));
    WirePeer observer(real->port(), R"("name":"Jun")");
    const json::Value welcome = observer.next("welcome");
    const json::Value lobby = observer.next("lobby");
    real.quit();

    // It knows all that a spectator does.
    WireHost impostor;
    Player guest(Visit{.where = impostor.address()}, lively);
    WirePeer& first = impostor.accept();
    first.say(welcome.dump());
    first.say(lobby.with("/record/computers/0/port", json::Value::parse("0")).dump());
    guest.next<Roster>();
    first.drop();

    WirePeer& second = impostor.accept("knock");
    const std::string key = real.roster.record.computers[0].key;
    second.say(report::line_of(Presence{Role::host, 1, impostor.address(), "challenge", key, sign("own", "text")}));
    CHECK_FALSE(second.line());
}

TEST_CASE("only the holder of a token can return by its key, or call for a new host") {
    Party party("town", 2);
    const TableRecord& record = party[0].roster.record;
    const std::string key = record.computers[1].key;
    const auto hello = [&](const std::string& token, bool is_fresh) {
        WirePeer peer(party[0]->port());
        peer.write(request::line_of(request::Knock{record.table, "x"}));
        const std::string challenge(peer.next("presence")["challenge"].string());
        const std::string proof = sign(token, text_to_return(record.table, is_fresh ? challenge : "old"));
        peer.write(request::line_of(request::Hello{.table = record.table, .key = key, .proof = proof}));
        const json::Value answer = json::Value::parse(*peer.line());
        return std::string(answer[answer["code"].is_null() ? "t" : "code"].string());
    };
    WirePeer rebel(record.computers[1].port);
    rebel.write(request::line_of(request::Ballot{record.table, 99, key, "00"}));
    CHECK(rebel.last_error() == "illegal");
    CHECK(hello("guess", true) == "bad_token");
    CHECK(hello(party[1].welcome.token, false) == "bad_token");
    CHECK(hello(party[1].welcome.token, true) == "welcome");
}

}  // namespace hanpan::net::test
