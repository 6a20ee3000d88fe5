#include <list>

#include "engine/core/dice.hpp"
#include "net/server.hpp"
#include "tests/catch.hpp"
#include "tests/net/player.hpp"
#include "tests/net/wire_peer.hpp"

namespace hanpan::net::test {

namespace {

constexpr std::string_view open_town = R"("open":{"game":"town","seats":2})";

std::string room_of(WirePeer& opener) {
    return R"("room":)" + opener.next("welcome")["room"].dump();
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

}  // namespace

TEST_CASE("a server's table starts once every seat is filled and ready") {
    const Server server(on_loopback, patient_limits());
    WirePeer opener(server.port(), R"("open":{"game":" Town ","seats":3,"bots":1,"options":{"first":"fixed"}})");
    std::string room(opener.next("welcome")["room"].string());
    CHECK(opener.next("lobby")["seats"].items()[2]["kind"].string() == "bot");
    opener.say(R"({"t":"ready"})");

    for (char& letter : room) letter += 'a' - 'A';
    Player guest(Visit{.where = "127.0.0.1:" + std::to_string(server.port()), .room = room});
    guest->ready();
    CHECK(guest.next<Snapshot>().offers.empty());
    CHECK_FALSE(opener.next("state")["legal"].items().empty());
}

TEST_CASE("a hello that cannot be granted is told why before the close") {
    const Server server(on_loopback, patient_limits());
    const auto answer = [&](std::string_view fields) { return WirePeer(server.port(), fields).last_error(); };
    CHECK(answer("") == "no_such_room/room_needed");
    CHECK(answer(R"("room":"BBBBB")") == "no_such_room");
    CHECK(answer(R"("token":"")") == "bad_token");
    CHECK(answer(R"("open":{"game":"chess"})") == "bad_message/bad_setup");
    CHECK(answer(R"("open":{"game":"football","seats":3})") == "bad_message/bad_setup");
    CHECK(answer(R"("open":{"game":"town","seats":2,"bots":3})") == "bad_message/bad_setup");
    CHECK(answer(R"("open":{"game":"town","options":{"x":1}})") == "bad_message/bad_setup");
    CHECK(answer(R"("open":{"game":"town","seats":-1})") == "bad_message");
    CHECK(answer(R"("name":7)") == "bad_message");
    CHECK(answer(R"("name":"a\u001b[31m")") == "bad_message/bad_text");
    CHECK(answer(R"("name":")" + repeated("가", 21) + "\"") == "too_big");
    CHECK(answer(R"("protocol":2,"name":7)") == "wrong_protocol/host_older");
    CHECK(answer(R"("rules":"other")") == "wrong_protocol/guest_older");
    CHECK(answer(R"("rules":"other","release":[99,0,0])") == "wrong_protocol/host_older");

    Player host(plan_for("town", "ho"));
    CHECK(WirePeer(host.host().port(), open_town).last_error() == "illegal/not_a_server");
}

TEST_CASE("a malformed or oversized line gets an error, and costs only its own connection") {
    const Server server(on_loopback, patient_limits());
    WirePeer bystander(server.port(), open_town);
    const std::string watching = room_of(bystander) + R"(,"watch":true)";
    const auto answer = [&](const std::string& bytes) {
        WirePeer culprit(server.port(), watching);
        culprit.write(bytes);
        return culprit.last_error();
    };
    for (const char* line : {"GET / HTTP/1.1", "[]", "7", "{}", R"({"t":7})", "{\"t\":\"\xff\"}"}) {
        CHECK(answer(line + std::string("\n")) == "bad_message");
    }
    CHECK(answer(repeated("[", 33) + "\n") == "too_big");
    CHECK(answer(std::string(65537, ' ') + "\n") == "too_big");
    CHECK(answer(std::string(3 << 20, 'x')) == "too_big");
    CHECK(answer(R"({"t":"chat","text":")" + repeated("가", 201) + "\"}\n") == "too_big");
    CHECK(answer(repeated("{\"t\":\"news\"}\n", 1000)) == "too_fast");

    WirePeer rude(server.port());
    rude.say(R"({"t":"ready"})");
    CHECK(rude.last_error() == "bad_message");
    CHECK(bystander.is_served());
}

TEST_CASE("what is unknown, blank or just within a limit is let through") {
    const Server server(on_loopback, patient_limits());
    WirePeer guest(server.port());
    guest.write("\xef\xbb\xbf{\"t\":\"news\"}\r\n\r\n{\"t\":\"hello\",\"protocol\":1,\"mood\":[],");
    guest.say(R"("name":")" + repeated("\u1100\u1161", 20) + "\"," + std::string(open_town) + "}");
    CHECK(guest.next("lobby")["seats"].items()[0]["name"].string() == repeated("가", 20));
    const std::string news = R"({"t":"news"})";
    guest.say(news + std::string(65536 - news.size(), ' '));
    guest.say(R"({"t":"act","ask":"soon"})");
    CHECK(guest.error() == "bad_message");
    CHECK(guest.is_served());
}

TEST_CASE("a guest that does not say hello in time, or falls silent, is let go") {
    const Server strict(on_loopback, {.beat = 10ms});
    CHECK(WirePeer(strict.port()).last_error() == "too_slow");

    const Server server(on_loopback, {.beat = 10ms, .beats_to_hello = 3000});
    WirePeer mute(server.port(), open_town);
    for (int ping = 0; ping < 5; ++ping) mute.next("ping");
    CHECK(mute.last_error() == "silent");
}

TEST_CASE("each beat has one ping, whether it goes alone or with a state") {
    const Server server(on_loopback, {.beat = 10ms, .beats_to_hello = 3000, .silent_beats = 3000});
    WirePeer spectator(server.port(), R"("watch":true,"open":{"game":"town","seats":2,"bots":2,"pace_ms":7})");
    const std::int64_t first = spectator.next("ping")["n"].integer();
    for (int later = 1; later <= 20; ++later) REQUIRE(spectator.next("ping")["n"].integer() == first + later);
}

TEST_CASE("a guest that reads nothing delays nobody, and is dropped when its output has piled up") {
    Limits limits = patient_limits();
    limits.messages_a_second = 1'000'000;
    Player host(plan_for("town", "hoo"), limits);
    const WirePeer stalled(host.host().port(), "");
    host.until([&] { return host.roster.seats[1].online; });
    Player guest(host, "Jun");
    const std::string text = repeated("🎲", 200);
    for (int line = 0; guest.roster.seats[1].online; ++line) {
        REQUIRE(line < 100'000);
        guest->chat(text);
        REQUIRE(guest.next<Chat>().text == text);
    }
}

TEST_CASE("an address that guesses too often is refused even a right code") {
    Limits limits = patient_limits();
    limits.spares_loopback = GENERATE(true, false);
    const Server server(on_loopback, limits);
    WirePeer opener(server.port(), open_town);
    const std::string room = room_of(opener);
    for (int guess = 0; guess < 10; ++guess) {
        CHECK(WirePeer(server.port(), R"("room":"AAAAA")").last_error() == "no_such_room");
        CHECK(WirePeer(server.port(), R"("token":"guess")").last_error() == "bad_token");
    }
    WirePeer guest(server.port(), room);
    if (limits.spares_loopback) {
        CHECK(guest.is_served());
    } else {
        CHECK(guest.last_error() == "too_fast/too_many_guesses");
    }
}

TEST_CASE("a server holds only so many tables and spectators, and frees a table that everyone has left") {
    Limits limits = patient_limits();
    limits.tables = limits.spectators = 1;
    const Server server(on_loopback, limits);
    WirePeer opener(server.port(), open_town);
    const std::string watching = room_of(opener) + R"(,"watch":true)";
    WirePeer spectator(server.port(), watching);
    CHECK(spectator.next("welcome")["seat"].is_null());
    CHECK(WirePeer(server.port(), watching).last_error() == "table_full");
    CHECK(WirePeer(server.port(), open_town).last_error() == "table_full/server_full");

    opener.drop();
    CHECK(spectator.next("welcome")["owner"].boolean());
    spectator.say(R"({"t":"leave"})");
    while (spectator.line()) continue;
    CHECK(WirePeer(server.port(), open_town).is_served());
}

TEST_CASE("a server keeps an unfinished game for those who dropped, but not for ever") {
    Limits limits{.beat = 10ms, .beats_to_hello = 3000, .silent_beats = 3000, .tables = 1};
    const bool is_kept = GENERATE(true, false);
    limits.abandoned_beats = is_kept ? 3000 : 1;
    const Server server(on_loopback, limits);
    WirePeer player(server.port(), R"("open":{"game":"town","seats":2,"bots":1})");
    const std::string token = R"("token":)" + player.next("welcome")["token"].dump();
    player.say(R"({"t":"ready"})");
    const json::Value opening = player.next("state");
    player.say("garbage");
    CHECK(player.last_error() == "bad_message");

    if (is_kept) {
        CHECK(WirePeer(server.port(), token).next("state")["legal"] == opening["legal"]);
    } else {
        await([&] { return WirePeer(server.port(), open_town).line()->find("welcome") != std::string::npos; });
        CHECK(WirePeer(server.port(), token).last_error() == "bad_token");
    }
}

TEST_CASE("a game that bots finish while nobody is connected is freed, and not kept until it expires") {
    const Limits limits{
        .beat = 10ms, .beats_to_hello = 3000, .silent_beats = 3000, .abandoned_beats = 1'000'000, .tables = 1};
    const Server server(on_loopback, limits);
    WirePeer watcher(server.port(), R"("watch":true,"open":{"game":"town","seats":2,"bots":2,"pace_ms":5})");
    watcher.next("state");
    watcher.say(R"({"t":"line_up"})");
    while (watcher.next("lobby")["waiting"].items().empty()) continue;
    watcher.drop();
    const auto has_room = [&] {
        return WirePeer(server.port(), open_town).line()->find("welcome") != std::string::npos;
    };
    CHECK_NOTHROW(await(has_room));
}

TEST_CASE("no order of requests, drops and returns brings a server down") {
    Limits limits = patient_limits();
    limits.messages_a_second = 1'000'000;
    limits.beat = 1ms;
    limits.beats_to_hello = limits.silent_beats = 100'000;
    const Server server(on_loopback, limits);
    const std::vector<std::string> requests{R"("ready")",
                                            R"("ready")",
                                            R"("ready","ready":false)",
                                            R"("start")",
                                            R"("reopen")",
                                            R"("finish")",
                                            R"("leave")",
                                            R"("add_player")",
                                            R"("line_up")",
                                            R"("sit_out","name":"Guest #")",
                                            R"("rename","name":"Guest #","to":"Guest #")",
                                            R"("set_game","game":"football")",
                                            R"("set_game","game":"dodge")",
                                            R"("leave","for_now":true)",
                                            R"("dismiss","name":"Guest #")",
                                            R"("stand_by","port":#)",
                                            R"("give_seat","name":"Guest #","seat":#)",
                                            R"("set_option","key":"spectators","value":"#")",
                                            R"("set_option","key":"stand_in","value":"5")",
                                            R"("set_option","key":"timer","value":"15")",
                                            R"("remove_player","seat":#)",
                                            R"("resize","seats":#)",
                                            R"("pause")",
                                            R"("pause","paused":false)",
                                            R"("set_bot","seat":#,"level":"random")",
                                            R"("set_bot","seat":#)",
                                            R"("act","seat":#,"ask":1,"action":{"a":"roll","dice":1})",
                                            R"("input","seat":#,"tick":#,"move":[1,0])"};
    SeededDice whim(5);
    for (int table = 0; table < 150; ++table) {
        const std::string game = std::array{"town", "football", "dodge"}[table % 3];
        std::list<WirePeer> guests;
        guests.emplace_back(server.port(), R"("open":{"game":")" + game + R"(","seats":2})");
        const json::Value welcome = guests.front().next("welcome");
        const std::string room = R"("room":)" + welcome["room"].dump();
        const std::array hellos{room, room, room + R"(,"watch":true)", R"("token":)" + welcome["token"].dump()};
        for (int step = 0; step < 60; ++step) {
            if (guests.empty() || whim.chance(12)) guests.emplace_back(server.port(), whim.one_of(hellos));
            const auto guest = std::next(guests.begin(), whim.draw(static_cast<int>(guests.size())));
            std::string request = whim.one_of(requests);
            for (char& letter : request) letter = letter == '#' ? static_cast<char>('0' + whim.draw(4)) : letter;
            guest->say(R"({"t":)" + request + "}");
            if (whim.chance(5)) guests.erase(guest);
        }
    }
    CHECK(WirePeer(server.port(), open_town).is_served());
}

}  // namespace hanpan::net::test
