#include "app/text/saved_moves.hpp"

#include "tests/catch.hpp"

namespace hanpan::text {
namespace {

TEST_CASE("coming back with no move missed, the review keeps the last move that was saved") {
    const std::filesystem::path file = "tests/programs/saves/format1-town.jsonl";
    const net::SavedGame game = net::SavedGame::open(file);
    net::Snapshot arrival = game.snapshot(9);
    REQUIRE_FALSE(arrival.events.items().empty());
    const json::Value move = std::exchange(arrival.events, json::Value::parse("[]"));

    Scribe scribe("town");
    write_live(scribe, arrival, file);
    CHECK(scribe.review().moments.back().version == arrival.version);
    CHECK(json::Value::parse(scribe.review().moments.back().events) == move);
}

}  // namespace
}  // namespace hanpan::text
