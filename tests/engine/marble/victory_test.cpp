#include "tests/engine/marble/position.hpp"

namespace hanpan::marble {
namespace {

TEST_CASE("one tile short of three regions, a side or the wonders is a warning, and the last tile wins") {
    const Way way = GENERATE(Way::regions, Way::side, Way::wonders);
    const bool teams = GENERATE(false, true);
    Position game(4, teams);
    const int holder = teams ? 2 : 0;
    if (way == Way::regions) game.give(holder, {1, 3, 14, 15});
    if (way == Way::side) game.give(holder, {25, 26, 27});
    if (way == Way::wonders) game.give(holder, {2, 25});
    const Tile last_but_one = way == Way::wonders ? isle : Tile{29};
    const Tile last = way == Way::wonders ? grotto : drakon;

    game.land_on(last_but_one);
    game.play(Build{land});
    CHECK(game.told<Warned>() == std::vector{Warned{Seat{0}, last, way}});
    CHECK(game.winners().empty());

    game.state.turn = Seat{0};
    game.land_on(last);
    game.play(Build{land});
    CHECK(game.winners() == (teams ? std::vector{0, 2} : std::vector{0}));
    CHECK(victory(game.state)->way == way);
    CHECK(game.legal().empty());
}

TEST_CASE("a takeover that completes a side wins at once") {
    Position game;
    game.give(0, {1, 2, 3, 5, 7});
    game.give(1, oakrest);
    game.land_on(oakrest);
    game.play(TakeOver{});
    CHECK(game.winners() == std::vector{0});
}

TEST_CASE("a warning is given again when a guarded tile comes within reach") {
    Position game;
    game.give(1, {2, 18, 25});
    game.give(0, isle);
    game[0].coins = {};
    game.land_on(tax_office);
    game.play(Sell{isle});
    CHECK(game.told<Warned>() == std::vector{Warned{Seat{1}, isle, Way::wonders}});
}

TEST_CASE("after the last round the greatest worth wins, and equal worth shares the win") {
    Position game(3);
    game.state.round = game.state.rounds;
    game.give(0, oakrest, manor);
    game[0].coins -= spent(game.state, oakrest);
    const bool is_tied = GENERATE(false, true);
    game[0].coins += Coins{1};
    game[1].coins += Coins{is_tied ? 1 : 0};
    game.state.turn = Seat{1};
    game.land_on(tax_office);
    CHECK(game.winners().empty());
    game.land_on(tax_office);
    CHECK(game.winners() == (is_tied ? std::vector{0, 1} : std::vector{0}));
    CHECK(game.state.round == game.state.rounds);
}

TEST_CASE("after the last round a team's worth is added up") {
    Position game(4, true);
    game.state.round = game.state.rounds;
    game.state.turn = Seat{3};
    game[0].coins += Coins{10};
    game[2].coins -= Coins{11};
    game.land_on(tax_office);
    CHECK(game.winners() == std::vector{1, 3});
}

}  // namespace
}  // namespace hanpan::marble
