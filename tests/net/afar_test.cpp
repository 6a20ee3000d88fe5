// Reaching a server's tables from afar: by invitation, line and password, and within an address's limits.
#include "tests/catch.hpp"
#include "tests/net/site.hpp"
#include "tests/net/wire_peer.hpp"

namespace hanpan::net::test {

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

}  // namespace hanpan::net::test
