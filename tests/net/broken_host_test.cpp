#include "net/table/table.hpp"
#include "net/wire/state_lines.hpp"
#include "tests/catch.hpp"
#include "tests/net/player.hpp"

namespace hanpan::net::test {

TEST_CASE("a state with more events than any move has is refused") {
    const auto read_with = [](int events) {
        std::string line = R"({"version":1,"ask":1,"view":{},"events":[{})";
        for (int i = 1; i < events; ++i) line += ",{}";
        return report::read_snapshot(json::Value::parse(line + "]}"), {});
    };
    CHECK_NOTHROW(read_with(200));
    CHECK_THROWS_AS(read_with(201), json::Error);
}

TEST_CASE("a game whose counts have no room to rise is not carried on") {
    TablePlan plan = plan_for("town", "hb");
    plan.listen.reset();
    Player host(plan);
    host->start();
    const auto opening = host.next<Snapshot>();
    const Checkpoint sound(host.roster, opening);
    REQUIRE_NOTHROW(Table::check(sound));

    std::vector<Checkpoint> spoilt(5, sound);
    spoilt[0].version = INT32_MAX;
    spoilt[1].ask = INT32_MAX;
    spoilt[2].roster.record.revision = INT32_MAX;
    spoilt[3].roster.record.epoch = last_epoch;
    spoilt[4].roster.record.match = last_epoch;
    for (const Checkpoint& checkpoint : spoilt) CHECK_THROWS_AS(Table::check(checkpoint), BadSetup);
}

}  // namespace hanpan::net::test
