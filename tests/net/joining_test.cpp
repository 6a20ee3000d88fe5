#include <system_error>

#include "net/server.hpp"
#include "net/table_finder.hpp"
#include "net/wire/destination.hpp"
#include "tests/catch.hpp"
#include "tests/net/player.hpp"
#include "tests/net/wire_peer.hpp"

namespace hanpan::net::test {

namespace {

constexpr std::string_view welcome = R"({"t":"welcome","protocol":1,"game":"town","room":"KQFTM","seat":0})";
constexpr std::string_view lobby =
    R"({"t":"lobby","seats":[{"name":"A\u001b","kind":"human","ready":true,"online":true}]})";

Visit visit_to(std::string where) {
    return {.where = std::move(where), .name = "Jun", .bind = "127.0.0.1"};
}

}  // namespace

TEST_CASE("an address is read as it was meant") {
    const auto read = Destination::parse;
    CHECK(read(" 192.168.0.7 ") == Destination{"192.168.0.7", usual_port});
    CHECK(read("192.168.0.7:47850\r\n") == Destination{"192.168.0.7", 47850});
    CHECK(read("１９２．１６８。０．７：４７８５０") == Destination{"192.168.0.7", 47850});
    CHECK(read("[::1]:47850") == Destination{"::1", 47850});
    CHECK(read("[::1]") == Destination{"::1", usual_port});
    CHECK(read("fe80::1%wlan0") == Destination{"fe80::1%wlan0", usual_port});
    CHECK(read("LOCALHOST") == Destination{"localhost", usual_port});
    CHECK(Destination{"::1", 47850}.text() == "[::1]:47850");
    for (const char* typed : {"", ":80", "host:", "host:0", "host:65536", "192.168.7", "1.2.3.256", "[::1", "방"}) {
        CAPTURE(typed);
        CHECK_FALSE(read(typed));
    }
}

TEST_CASE("a guest gets in by any spelling of the host's address or code") {
    Player host(plan_for("town", "hooo"));
    const std::string port = std::to_string(host.host().port());
    std::string code = host.welcome.room;
    for (char& letter : code) letter += 'a' - 'A';
    for (const std::string& where : {" LOCALHOST:" + port, "１２７.０.０.１:" + port, " " + code + " "}) {
        CAPTURE(where);
        CHECK(Player(visit_to(where)).next<Welcome>().table == host.welcome.table);
    }
    CHECK(host.host().addresses() == std::vector{host.address()});
}

TEST_CASE("a host that listens everywhere is reached by IPv4 and by IPv6") {
    TablePlan plan = plan_for("town", "hoo");
    plan.listen = Listen{.port = 0};
    Player host(plan);
    CHECK(Player(visit_to(host.address())).next<Welcome>().table == host.welcome.table);
    try {
        const Server has_ipv6({.bind = "::1", .port = 0});
    } catch (const std::system_error&) {
        return;
    }
    CHECK(Player(visit_to("[::1]:" + std::to_string(host.host().port()))).next<Welcome>().table == host.welcome.table);
}

TEST_CASE("a host takes the next port if its own is taken, and gets its own at once after a restart") {
    TablePlan plan = plan_for("town", "ho");
    Player first(plan);
    plan.listen->port = first.host().port();
    CHECK(Player(plan).host().port() > plan.listen->port);

    Player guest(first, "Jun");
    first.quit();
    CHECK(guest.next<Ended>().code == "host_left");
    CHECK(Player(plan).host().port() == plan.listen->port);
    CHECK_THROWS_AS(Server({.bind = "no address"}), std::system_error);
}

TEST_CASE("a guest that cannot get in gives up with the cause") {
    const auto cause = [](const std::string& where, std::chrono::milliseconds time) {
        return Player(visit_to(where), {.time_to_join = time}).next<Ended>().code;
    };
    const std::string closed = WireHost().address();
    CHECK(cause(closed, patience) == "nobody_hosting");
    CHECK(cause("not/an/address", patience) == "bad_address");
    CHECK(cause("ZZZZZ", 50ms) == "code_not_found");
    const WireHost mute;
    CHECK(cause(mute.address(), 300ms) == "no_answer");
}

TEST_CASE("a guest knows whether its host vanished or fell silent") {
    WireHost host;
    const bool has_vanished = GENERATE(true, false);
    Player guest(visit_to(host.address()), {.beat = 20ms, .silent_beats = has_vanished ? 1000 : 5});
    WirePeer& link = host.accept();
    link.say(welcome);
    if (has_vanished) link.drop();
    CHECK(guest.next<Ended>().code == (has_vanished ? "host_lost" : "host_silent"));
}

TEST_CASE("a guest survives whatever a broken host says") {
    const std::string state = R"({"t":"state","version":0,"ask":1,"view":{},"events":[],"legal":[],)";
    const std::vector<std::string> nonsense{"SSH-2.0",
                                            "[]",
                                            std::string(40, '['),
                                            std::string((1 << 20) + 1, ' '),
                                            R"({"t":"welcome","protocol":1,"game":"chess","room":"KQFTM","seat":0})",
                                            R"({"t":"welcome","protocol":1,"game":"town","room":"../..","seat":0})",
                                            R"({"t":"welcome","protocol":1,"game":"town","room":"KQFTM","seat":8})",
                                            R"({"t":"lobby","seats":[]})",
                                            R"({"t":"error","code":"\u001b[2J"})",
                                            R"({"t":"state"})",
                                            state + R"("outcome":{"winners":[5]}})",
                                            state + R"("offers":[{"seat":3,"legal":[{}]}]})"};
    for (const std::string& line : nonsense) {
        CAPTURE(line.substr(0, 120));
        WireHost host;
        Player guest(visit_to(host.address()));
        WirePeer& link = host.accept();
        link.say(welcome);
        link.say(R"({"t":"news"})");
        link.say(lobby);
        CHECK(guest.next<Roster>().seats[0].name == "A");
        link.say(line);
        CHECK(guest.next<Ended>().code == "bad_host");
    }
}

TEST_CASE("every table on this computer is listed once, kept up to date, and dropped when it closes") {
    Player town(plan_for("town", "hoo"));
    TablePlan everywhere = plan_for("football", "ho");
    everywhere.listen = Listen{.port = 0};
    Player football(everywhere);

    const TableFinder finder(nullptr, "127.0.0.1");
    const auto found = [&](const Player& host) {
        std::vector<FoundTable> tables = finder.tables();
        std::erase_if(tables, [&](const FoundTable& table) { return table.room != host.welcome.room; });
        return tables;
    };
    await([&] { return !found(town).empty() && !found(football).empty(); });
    CHECK(found(town) == std::vector{FoundTable{"127.0.0.1", town.host().port(), town.welcome.room, "town", "Minji", 2,
                                                false, town.welcome.table}});

    const Player guest(visit_to(found(town)[0].where()));
    football.quit();
    await([&] { return found(football).empty(); });
    REQUIRE(found(town).size() == 1);
    CHECK(found(town)[0].open_seats == 1);
}

}  // namespace hanpan::net::test
