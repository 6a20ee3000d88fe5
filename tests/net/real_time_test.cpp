#include <thread>

#include "net/table/input_schedule.hpp"
#include "tests/catch.hpp"
#include "tests/net/player.hpp"
#include "tests/net/wire_peer.hpp"

namespace hanpan::net::test {

namespace {

constexpr Input right{.move = {1, 0}};
constexpr Input left{.move = {-1, 0}};

double x_of(const Snapshot& snapshot, int seat) {
    return snapshot.view["players"].items().at(seat)["x"].number();
}

}  // namespace

TEST_CASE("an input applies from its tick, or from the next one if it is late") {
    InputSchedule schedule;
    schedule.plan(12, right, 10);
    CHECK(schedule.take_lead()->lead == 2);
    CHECK(schedule.at(10) == Input{});
    CHECK(schedule.at(11) == Input{});
    CHECK(schedule.at(12) == right);
    CHECK(schedule.at(13) == right);
    CHECK_FALSE(schedule.take_lead());

    schedule.plan(9, left, 14);
    schedule.plan(20, right, 14);
    CHECK(schedule.take_lead()->lead == -5);
    CHECK(schedule.at(14) == left);
}

TEST_CASE("an input from the far future neither waits for ever nor overrules a newer one") {
    InputSchedule schedule;
    schedule.plan(INT64_MAX, right, 1);
    const bool is_overruled = GENERATE(true, false);
    if (is_overruled) schedule.plan(INT64_MIN, left, 1);
    for (int tick = 1; tick <= InputSchedule::horizon; ++tick) REQUIRE(schedule.at(tick) != right);
    CHECK(schedule.at(InputSchedule::horizon + 1) == (is_overruled ? left : right));
}

TEST_CASE("host and guest see the same ticks, which never run ahead of the clock") {
    Player host(plan_for("dodge", "hob"));
    Player guest(host, "Jun");
    const auto began = std::chrono::steady_clock::now();
    start(host, {&guest});
    const double before = x_of(guest.snapshot, 1);
    guest->input(Seat{1}, 0, right);

    std::vector<Lead> leads;
    while (guest.snapshot.version < 20 || leads.empty()) {
        REQUIRE(guest.next<Snapshot>().view == host.next<Snapshot>().view);
        REQUIRE(guest.snapshot.view["tick"].integer() == guest.snapshot.version);
        REQUIRE(host.snapshot.leads.empty());
        if (leads.empty()) leads = guest.snapshot.leads;
    }
    CHECK((leads[0].seat == Seat{1} && leads[0].ticks < 0));
    CHECK(x_of(guest.snapshot, 1) > before);
    CHECK(guest.snapshot.arrived - began >= guest.snapshot.version * 1000ms / 60);
}

TEST_CASE("a flood of inputs moves a ball no faster") {
    Player host(plan_for("dodge", "o"));
    WirePeer flooder(host.host().port(), "");
    flooder.say(R"({"t":"ready"})");
    host.until([&] { return host.roster.seats[0].ready; });
    start(host);
    const Snapshot opening = host.snapshot;
    std::string flood;
    for (int input = 0; input < 2000; ++input) flood += "{\"t\":\"input\",\"tick\":0,\"move\":[1,0]}\n";
    flooder.write(flood);
    CHECK(flooder.is_served());
    host.until([&] { return x_of(host.snapshot, 0) > x_of(opening, 0) + 50; });
    CHECK(x_of(host.snapshot, 0) - x_of(opening, 0) <= 400.0 / 60 * static_cast<double>(host.snapshot.version) + 1);

    flooder.say(R"({"t":"input","tick":0,"move":[9,0]})");
    CHECK(flooder.error() == "bad_message");
}

TEST_CASE("players join and leave while it runs, and the table grows to eight") {
    Player host(plan_for("dodge", "hbbbbb"));
    start(host);
    Player late(host, "Jun");
    CHECK(late.next<Snapshot>().view["players"].items().size() == 7);
    late->add_player("Sam");
    CHECK(late.next<Welcome>().seats == Seats{Seat{6}, Seat{7}});
    CHECK(late.next<Snapshot>().view["players"].items().size() == 8);
    CHECK(Player(Visit{.where = host.address()}).next<Ended>().code == "table_full");

    late.quit();
    host.until([&] { return host.roster.seats.size() == 8 && host.roster.seats[6].kind == SeatKind::open; });
    CHECK_FALSE(host.next<Snapshot>().view["players"].items()[6]["alive"].boolean());
    Player next(host, "Sol");
    CHECK(next.welcome.seats == Seats{Seat{6}});
    CHECK(next.next<Snapshot>().view["players"].items()[6]["alive"].boolean());
}

TEST_CASE("no tick passes while the owner has paused") {
    Player host(plan_for("dodge", "h"));
    start(host);
    host->pause(true);
    host.until([&] { return host.roster.paused; });
    const std::int64_t paused_at = host.snapshot.version;
    std::this_thread::sleep_for(100ms);
    CHECK(Player(host, "Jun").next<Snapshot>().version == paused_at);
    host->pause(false);
    host.until([&] { return host.snapshot.version > paused_at; });
    CHECK_FALSE(host.roster.paused);
}

TEST_CASE("whoever comes between rounds plays in the rematch") {
    Player host(plan_for("dodge", "h"));
    start(host);
    host->remove_player(Seat{0});
    host.until_phase(TablePhase::over);
    Player guest(host, "Jun");
    guest->ready();
    CHECK(guest.next<Snapshot>().version == 0);
    CHECK(guest.welcome.match == 2);
}

}  // namespace hanpan::net::test
