#include "tests/engine/marble/position.hpp"

namespace hanpan::marble {
namespace {

TEST_CASE("a throw moves the sum of the red and the blue die") {
    Position game;
    game.roll(2, 5);
    CHECK(game[0].tile == yewdale);
    CHECK(game.told<Rolled>().at(0).dice == Throw{2, 5});
}

TEST_CASE("doubles give another throw, and the third in a row leads to the Island with no wage") {
    Position game;
    game.give(0, {5, 7});
    game[0].coins = {};
    game[0].tile = mossby;
    game.roll(2, 2);
    game.roll(1, 1);
    CHECK(game.turn() == 0);
    game[0].tile = drakon;
    game.roll(3, 3);
    CHECK(game[0].is_stranded());
    CHECK(game[0].coins == Coins{});
    CHECK(game.turn() == 1);
}

TEST_CASE("moving onto or past Start pays one wage and counts as a lap") {
    Position game;
    game.land_on(GENERATE(start_tile, mossby));
    CHECK(game[0].coins == purse + board().wage);
    CHECK(game[0].lapped);
}

TEST_CASE("a turn with no real choice is one action") {
    Position game;
    game[0].coins = {};
    game.land_on(GENERATE(start_tile, fernley, shrine, festival_tile, tax_office, isle));
    CHECK(game.turn() == 1);
}

TEST_CASE("landing on the Island or the Portal ends the turn, doubles or not") {
    Position game;
    game[0].tile = GENERATE(island_tile, portal_tile).after(-4);
    game.roll(2, 2);
    CHECK(game.turn() == 1);
}

TEST_CASE("the ferry or an Escape card frees a castaway, who then throws as usual") {
    Position game;
    game[0].tile = island_tile;
    CHECK(game.refusal(Use{Card::escape}) == Refusal::no_card);
    game[0].cards = {Card::escape};
    const bool pays = GENERATE(true, false);
    game.play(pays ? Action{Ferry{}} : Use{Card::escape});
    CHECK(game[0].coins == purse - (pays ? board().ferry_fare : Coins{}));
    CHECK(game[0].cards.empty() != pays);
    CHECK(game.legal() == Actions{Roll{}});
    game.roll(1, 1);
    game.play(Pass{});
    CHECK(game.turn() == 0);
}

TEST_CASE("doubles on the Island move you, with no extra throw") {
    Position game;
    game[0].tile = island_tile;
    game.roll(1, 1);
    game.play(Pass{});
    CHECK(game[0].tile == Tile{10});
    CHECK(game.turn() == 1);
}

TEST_CASE("the third failed throw on the Island frees you for your next turn") {
    Position game;
    game[0].tile = island_tile;
    for (int failed = 0; failed < 3; ++failed) {
        CHECK(game[0].is_stranded());
        game.roll(1, 2);
        CHECK(game[0].tile == island_tile);
        game.land_on(tax_office);
    }
    game.roll(1, 2);
    CHECK(game[0].tile == Tile{11});
}

TEST_CASE("the Portal leads forward to any other tile, for its fare") {
    Position game;
    CHECK(game.refusal(Travel{mossby}) == Refusal::not_now);
    game[0].tile = portal_tile;
    CHECK(game.legal().size() == tile_count);
    CHECK(game.refusal(Travel{portal_tile}) == Refusal::already_there);
    const Tile goal = Tile{GENERATE(31, 23)};
    game.play(Travel{goal});
    CHECK(game[0].coins == purse - board().portal_fare + (goal == drakon ? Coins{} : board().wage));
    CHECK(game.state.phase == Phase::build);
}

TEST_CASE("at the Shrine 4 to 6 doubles the stake and 1 to 3 loses it") {
    Position game;
    game.land_on(shrine);
    CHECK(game.refusal(Stake{board().wage + board().stake_step}) == Refusal::bad_stake);
    CHECK(game.refusal(Stake{-board().stake_step}) == Refusal::bad_stake);
    const int face = GENERATE(range(1, 7));
    game.play(Stake{board().wage}, {face});
    CHECK(game[0].coins == purse + (face >= 4 ? board().wage : -board().wage));
}

TEST_CASE("Tax takes a tenth of what is spent") {
    Position game;
    game.give(0, oakrest, manor);
    game.give(0, isle);
    game.land_on(tax_office);
    CHECK(game[0].coins == purse - (board()[oakrest].price(manor) + board()[isle].price(land)) / 10);
}

TEST_CASE("a round begins with whoever went first, bankrupt or not") {
    Position game(3);
    game.state.first = Seat{1};
    game[1].bankrupt = true;
    game.land_on(tax_office);
    CHECK(game.turn() == 2);
    CHECK(game.state.round == 2);
}

}  // namespace
}  // namespace hanpan::marble
