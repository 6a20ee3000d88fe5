#include "net/save/saved_game.hpp"
#include "net/server.hpp"
#include "tests/catch.hpp"
#include "tests/net/player.hpp"
#include "tests/net/wire_peer.hpp"
#include "tests/scratch_folder.hpp"

namespace hanpan::net::test {
namespace {

namespace fs = std::filesystem;

/// Quick to act, and slow to give up on anyone.
const Limits brisk{
    .beat = 40ms, .beats_to_hello = 1000, .silent_beats = 1000, .beats_to_return = 1000, .time_to_join = patience};

/// A server with TLS that can be stopped and started again, at the same ports and with the same files.
struct Site {
    explicit Site(const Limits& chosen = brisk, std::string password = {}) : limits(chosen) {
        service.password = std::move(password);
        start();
    }

    void start() {
        server.reset();
        server.emplace(listen, limits, Archive(home.path), service);
        listen.port = server->port();
        invitation = server->invitation();
        service.tls_port = invitation.server.port;
    }

    Visit opening(std::string game, std::string_view seats, const fs::path& archive = {}) const {
        return {
            .where = invitation.text(), .name = "Minji", .archive = archive, .open = plan_for(std::move(game), seats)};
    }

    std::vector<Archive::Entry> games() const { return Archive(home.path).games(); }

    ScratchFolder home;
    Limits limits;
    Listen listen = on_loopback;
    Service service{.tls_port = 0};
    std::optional<Server> server;
    Invitation invitation;
};

std::string line_of(Player& opener) {
    opener.until([&] { return !opener.roster.seats.empty(); });
    return opener->invitation();
}

std::string refusal_of(const Visit& visit) {
    return Player(visit, brisk).next<Ended>().code;
}

/// Starts a game against a bot, and closes the program. Returns the line.
std::string abandon(const Site& site, const fs::path& archive = {}) {
    Player player(site.opening("town", "hb", archive), brisk);
    const std::string line = line_of(player);
    start(player);
    return line;
}

Resume resume_from(const fs::path& archive) {
    return Resume::of(SavedGame::open(Archive(archive).games().at(0).file), archive, on_loopback);
}

}  // namespace

TEST_CASE("a table is opened by the invitation and joined by its line, and nobody learns an address") {
    const Site site;
    Visit opening = site.opening("town", "hob");
    opening.open->set_option("timer=120");
    Player opener(opening, brisk);
    Player guest(Visit{.where = line_of(opener), .name = "Jun"}, brisk);
    CHECK(line_of(guest) == line_of(opener));
    start(opener, {&guest});
    play_out({&opener, &guest});
    CHECK(guest.roster.seats[2].level == Level::easy);
    CHECK(guest.roster.table_options["timer"].string() == "120");
    CHECK(guest->port() == 0);

    WirePeer watcher(site.listen.port, R"("watch":true,"room":")" + guest.welcome.room + '"');
    CHECK(watcher.next("lobby").dump().find("127.0.0.1") == std::string::npos);
}

TEST_CASE("each way in which a line can be wrong has a sentence of its own") {
    Site site;
    Invitation line{site.invitation.server, "BBBBB"};
    CHECK(refusal_of({.where = line.text()}) == "no_such_room");
    CHECK(refusal_of({.where = site.invitation.text()}) == "code_missing");
    CHECK(refusal_of({.where = line.text().substr(0, 60)}) == "bad_invitation");

    Invitation plain_port = line;
    plain_port.server.port = site.listen.port;
    CHECK(refusal_of({.where = plain_port.text()}) != "no_such_room");
    line.server.fingerprint.assign(64, 'a');
    CHECK(refusal_of({.where = line.text()}) == "wrong_fingerprint");
    site.server.reset();
    CHECK(refusal_of({.where = line.text()}) == "server_unreachable");
}

TEST_CASE("a guest does not dial a public address in the clear") {
    CHECK(refusal_of({.where = "203.0.113.7", .token = "secret"}) == "not_nearby");
    CHECK(refusal_of({.where = "2001:db8::7", .token = "secret"}) == "not_nearby");
}

TEST_CASE("a password is asked of whoever opens a table, and guesses at it are few") {
    Limits limits = brisk;
    limits.spares_loopback = false;
    limits.wrong_guesses_a_minute = 2;
    const Site site(limits, "열려라 Sesame");
    Visit opening = site.opening("town", "ho");
    const auto with = [&](std::string password) { return opening.password = std::move(password), opening; };
    CHECK(refusal_of(opening) == "password_needed");
    CHECK(refusal_of(with("열려라 sesame")) == "wrong_password");

    Player opener(with(" 열려\u1105\u1161 Sesame\r\n"), brisk);
    CHECK(Player(Visit{.where = line_of(opener)}, brisk).next<Welcome>().seats.size() == 1);
    CHECK(refusal_of(with("열려라")) == "wrong_password");
    CHECK(refusal_of(with("열려라 Sesame")) == "too_many_guesses");
}

TEST_CASE("an address has only so many connections, and one that closes makes room") {
    Limits limits = brisk;
    limits.spares_loopback = false;
    limits.connections_per_address = 1;
    const Site site(limits);
    WirePeer first(site.listen.port, R"("open":{"game":"town"})");
    first.next("welcome");
    CHECK(refusal_of(site.opening("town", "ho")) == "too_many_connections");
    for (int told = 1; told < limits.wrong_guesses_a_minute; ++told) {
        CHECK(WirePeer(site.listen.port).last_error() == "too_fast/too_many_connections");
    }
    CHECK_FALSE(WirePeer(site.listen.port).line());

    first.say(R"({"t":"leave"})");
    while (first.line()) continue;
    CHECK(Player(site.opening("town", "ho"), brisk).next<Welcome>().is_owner);
}

TEST_CASE("an address has only so many tables, and its oldest abandoned one makes room") {
    Limits limits = brisk;
    limits.spares_loopback = false;
    limits.tables_per_address = 1;
    const Site site(limits);
    const std::string abandoned = abandon(site);
    REQUIRE(site.games().size() == 1);

    std::optional<Player> opener;
    await([&] {
        opener.emplace(site.opening("town", "ho"), brisk);
        std::optional<Update> first;
        await([&] { return (first = (*opener)->next()).has_value(); });
        return std::holds_alternative<Welcome>(first->news);
    });
    CHECK(refusal_of({.where = abandoned, .watch = true}) == "no_such_room");
    CHECK(refusal_of(site.opening("town", "ho")) == "too_many_tables");
    CHECK(site.games().empty());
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
