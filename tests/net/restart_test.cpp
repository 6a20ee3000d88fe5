// What outlasts a server's restart, or a guest's, and for how long.
#include "net/save/saved_game.hpp"
#include "tests/catch.hpp"
#include "tests/net/site.hpp"
#include "tests/net/wire_peer.hpp"

namespace hanpan::net::test {
namespace {

namespace fs = std::filesystem;

Resume resume_from(const fs::path& archive) {
    return Resume::of(SavedGame::open(Archive(archive).games().at(0).file), archive, on_loopback);
}

}  // namespace

TEST_CASE("the tally and the line outlast a server's restart") {
    Site site;
    const std::uint16_t port = site.listen.port;
    WirePeer opener(port, R"("open":{"game":"football"},"watch":true)");
    const std::string room(opener.next("welcome")["room"].string());
    Player guest(Visit{.where = "127.0.0.1:" + std::to_string(port), .room = room}, brisk);
    guest->line_up("Second");
    guest->line_up("Third");
    guest->ready();
    guest.next<Snapshot>();
    play_out({&guest});
    guest->ready();
    guest.next<Snapshot>();
    const Roster before = guest.roster;

    site.start();
    guest.next<Snapshot>();
    CHECK((before.tally.size() == 2 && guest.roster.tally == before.tally));
    CHECK(guest.roster.waiting.at(0).name == before.waiting.at(0).name);
}

TEST_CASE("a server brings its tables back and its guests return, unless they went on alone") {
    Site site;
    const std::uint16_t port = site.listen.port;
    WirePeer opener(port, R"("open":{"game":"town","seats":2,"bots":1},"watch":true)");
    const std::string room(opener.next("welcome")["room"].string());
    Player guest(Visit{.where = "127.0.0.1:" + std::to_string(port), .room = room}, brisk);
    guest->ready();
    const auto opening = guest.next<Snapshot>();

    site.server.reset();
    guest.until_standing(Standing::cut_off);
    if (GENERATE(true, false)) {
        site.start();
        CHECK(guest.next<Welcome>().room == room);
    } else {
        guest->go_on_alone();
        CHECK(guest.next<Welcome>().room != room);
    }
    CHECK(guest.next<Snapshot>().view == opening.view);
    guest.until_standing(Standing::connected);
    play_out({&guest});
}

TEST_CASE("a lobby, a result and a real-time round come back after a restart, as a lobby with everyone in place") {
    Site site;
    const auto phase = GENERATE(TablePhase::lobby, TablePhase::over, TablePhase::playing);
    Player opener(site.opening(phase == TablePhase::playing ? "dodge" : "town", "hoob"), brisk);
    const std::string line = line_of(opener);
    Player guest(Visit{.where = line, .name = "Jun"}, brisk);
    guest.next<Roster>();
    if (phase != TablePhase::lobby) start(opener, {&guest});
    if (phase == TablePhase::over) play_out({&opener, &guest});
    const int match = opener.welcome.match;

    site.server.reset();
    opener.until_standing(Standing::reconnecting);
    opener.catch_up();
    site.start();
    CHECK(opener.next<Welcome>().is_owner);
    opener.next<Roster>();
    opener.until([&] { return opener.roster.seats[1].online; });
    CHECK(opener.roster.phase == TablePhase::lobby);
    CHECK(opener.welcome.match == match + (phase == TablePhase::lobby ? 0 : 1));
    CHECK(opener.roster.seats[1].name == "Jun");
    CHECK(opener.roster.seats.back().kind == SeatKind::bot);
    CHECK((opener.roster.seats[2].kind == SeatKind::open) == (phase == TablePhase::lobby));
    CHECK(opener->invitation() == line);
    start(opener, {&guest});
}

TEST_CASE("a party on a server chats and changes games, and keeps its tally through a restart") {
    Site site;
    Player opener(site.opening("town", "ho"), brisk);
    Player guest(Visit{.where = line_of(opener), .name = "Jun"}, brisk);
    guest.next<Roster>();
    start(opener, {&guest});
    play_out({&opener, &guest});
    opener->set_game("football");
    CHECK(guest.next<Welcome>().game == "football");
    const std::vector<Score> tally = guest.next<Roster>().tally;
    REQUIRE(tally.size() == 2);

    site.start();
    CHECK(guest.next<Welcome>().game == "football");
    CHECK(guest.next<Roster>().tally == tally);
    guest.until([&] { return guest.roster.seats[0].online; });
    opener->chat("한 판 더");
    CHECK(guest.next<Chat>().text == "한 판 더");
}

TEST_CASE("a lobby that came back does not start without somebody, and opens their seat if they stay away") {
    Site site;
    Player opener(site.opening("town", "ho"), brisk);
    Player guest(Visit{.where = line_of(opener), .name = "Jun"}, brisk);
    opener->ready();
    guest.until([&] { return !guest.roster.seats.empty() && guest.roster.seats[0].ready; });
    site.server.reset();
    guest.quit();
    site.start();
    opener.next<Welcome>();
    opener.until([&] { return opener.roster.seats[1].name == "Jun" && !opener.roster.seats[1].online; });
    opener.until([&] { return opener.roster.seats[1].kind == SeatKind::open; });
    CHECK(opener.roster.phase == TablePhase::lobby);
}

TEST_CASE("a program that is started again gets its seat on the server back, by Continue or by the line") {
    Site site;
    const ScratchFolder laptop;
    const std::string line = abandon(site, laptop.path);
    site.start();
    const auto back = GENERATE(true, false)
                          ? std::make_unique<Player>(resume_from(laptop.path), brisk)
                          : std::make_unique<Player>(Visit{.where = line, .archive = laptop.path}, brisk);
    back->next<Snapshot>();
    CHECK(back->welcome.seats.size() == 1);
    CHECK(line_of(*back) == line);
    CHECK_FALSE((*back)->is_host());
}

TEST_CASE("Continue waits for a server that is away or has another key, and hosts a game that it has forgotten") {
    Site site;
    const ScratchFolder laptop;
    abandon(site, laptop.path);
    site.server.reset();
    const fs::path key = Archive(site.home.path).server_file("key.pem");
    const fs::path spare = site.home.path / "spare";
    fs::rename(key, spare);
    if (GENERATE(true, false)) site.start();

    Player back(resume_from(laptop.path), brisk);
    back.until_standing(Standing::cut_off);
    CHECK_FALSE(back->next());

    site.server.reset();
    fs::rename(spare, key);
    fs::remove(site.games().at(0).file);
    site.start();
    back.next<Snapshot>();
    CHECK(back->is_host());
    CHECK(back->invitation().empty());
}

TEST_CASE("no other host gets a proof for a seat on a server by claiming to keep it") {
    const Site site;
    const ScratchFolder laptop;
    abandon(site, laptop.path);
    const std::string key = resume_from(laptop.path).keeper;
    WireHost other;
    Player guest(Visit{.where = other.address(), .archive = laptop.path}, brisk);
    other.accept().say(R"({"t":"error","code":"table_full","why":"seat_kept","detail":")" + key + "\"}");
    CHECK(guest.next<Ended>().code == "bad_host");
}

TEST_CASE("a restart does not renew a table's time, and only a server's own old files are deleted") {
    Limits limits = brisk;
    limits.abandoned_beats = 10h / limits.beat;
    Site site(limits);
    const std::string line = abandon(site);
    site.server.reset();
    const fs::path game = site.games().at(0).file;
    const fs::path players = game.parent_path() / "town-a-1-b.jsonl";
    fs::copy(game, players);
    const auto age = [&](auto time) {
        for (const fs::path& file : {game, players}) fs::last_write_time(file, fs::last_write_time(file) - time);
    };
    age(6h);
    site.start();
    site.server.reset();
    CHECK(site.games().size() == 2);
    age(6h);
    site.start();
    CHECK(refusal_of({.where = line, .watch = true}) == "no_such_room");
    CHECK((fs::exists(players) && !fs::exists(game)));
}

TEST_CASE("an abandoned table's file goes with it") {
    Limits limits = brisk;
    limits.abandoned_beats = 1;
    const Site site(limits);
    const std::string line = abandon(site);
    await([&] { return site.games().empty(); });
    CHECK(refusal_of({.where = line, .watch = true}) == "no_such_room");
}

}  // namespace hanpan::net::test
