// Marble's table, for a player who has turned animation off.
#include "engine/games.hpp"
#include "tests/app/desk/staged_table.hpp"
#include "tests/catch.hpp"

namespace hanpan::screens {
namespace {

TEST_CASE("the toll that ruined a player stays on the screen while the others play on") {
    const Rules& marble = game_named("marble");
    for (int seed = 0; seed < 40; ++seed) {
        SeededDice dice(seed);
        const auto match = marble.start(4, marble.usual_options(), dice);
        const auto game = fuzz::Transcript::of(marble, *match, {Seat{0}}, Level::random, dice);
        const auto ruin = std::ranges::find_if(game.states, [](const std::string& state) {
            return state.find(R"({"e":"bankrupt","seat":0})") != std::string::npos &&
                   state.find(R"("why":"toll")") != std::string::npos;
        });
        if (game.states.end() - ruin < 12) continue;

        Desk desk({.language = "en", .animations = false});
        StagedTable table(desk, game, {"Ann", "Ben", "Cem", "Dan"}, 1);
        table.queue_until(ruin - game.states.begin() + 10);
        table.finish_move();
        CHECK(desk.shows("Unpaid toll at"));
        CHECK(desk.shows("Last turn"));
        return;
    }
    FAIL("no game had such a bankruptcy");
}

}  // namespace
}  // namespace hanpan::screens
