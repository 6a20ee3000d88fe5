#include "tests/engine/marble/position.hpp"

namespace hanpan::marble {
namespace {

/// Seat 0 owns Mossby and Oakrest, and is one coin short of the toll at Drakon.
Position one_coin_short(int seats = 2, bool teams = false) {
    Position game(seats, teams);
    game.give(0, {1, 6});
    game.give(1, drakon, keep);
    game[0].coins = toll(game.state, drakon) - Coins{1};
    return game;
}

TEST_CASE("a debtor sells tiles of their choice for half, until the debt is paid") {
    Position game = one_coin_short();
    game.state.festival = oakrest;
    game.land_on(drakon);
    game.play(Sell{oakrest});
    CHECK(game[0].coins == board()[oakrest].price(land) / 2 - Coins{1});
    CHECK(game[1].coins == purse + toll(game.state, drakon));
    CHECK(game.level(oakrest) == none);
    CHECK(game.owner(mossby) == 0);
    CHECK_FALSE(game.state.festival);
}

TEST_CASE("a debtor can do nothing but sell, and no action declares bankruptcy") {
    Position game = one_coin_short();
    game.land_on(drakon);
    CHECK(game.legal() == Actions{Sell{mossby}, Sell{oakrest}});
    CHECK(game.refusal(Pass{}) == Refusal::not_now);
    CHECK(game.refusal(Roll{}) == Refusal::not_now);
    CHECK(game.refusal(Sell{drakon}) == Refusal::not_yours);
}

TEST_CASE("a question waits for the seat that it was put to") {
    Position game = one_coin_short(3);
    game.land_on(drakon);
    for (const Seat other : {Seat{1}, Seat{2}}) {
        CHECK_FALSE(Marble::is_asked(game.state, other));
        CHECK(Marble::refusal(game.state, other, Roll{}) == Refusal::not_your_turn);
    }
    CHECK_FALSE(game.refusal(Marble::choose(game.state, Seat{0}, Level::normal, game.dice)));
}

TEST_CASE("bankrupt after doubles: out once, no further throw, and the creditor gets what could be raised") {
    const int seats = GENERATE(2, 3);
    Position game = one_coin_short(seats);
    game[0].coins = Coins{7};
    game[0].tile = drakon.after(-4);
    const Coins raised = Coins{7} + (board()[mossby].price(land) + board()[oakrest].price(land)) / 2;
    game.roll(2, 2);
    CHECK(game.told<WentBankrupt>().size() == 1);
    CHECK(game[0].coins == Coins{});
    CHECK(game[1].coins == purse + raised);
    CHECK(game.owner(mossby) == -1);
    CHECK_FALSE(Marble::is_asked(game.state, Seat{0}));
    CHECK(Marble::is_asked(game.state, Seat{1}) == (seats == 3));
    CHECK(game.winners() == (seats == 2 ? std::vector{1} : std::vector<int>{}));
}

TEST_CASE("a partner is asked to cover a debt, and may decline") {
    Position game = one_coin_short(4, true);
    game.land_on(drakon);
    REQUIRE(game.state.asked() == Seat{2});
    SECTION("covering") {
        game.play(Cover{});
        CHECK(game[2].coins == purse - Coins{1});
        CHECK(game.turn() == 1);
    }
    SECTION("declining") {
        game.play(Pass{});
        CHECK(game.legal() == Actions{Sell{mossby}, Sell{oakrest}});
    }
}

TEST_CASE("a partner's coins are not thrown after a debt that they cannot save") {
    Position game = one_coin_short(4, true);
    game[0].coins = {};
    game[2].coins = Coins{5};
    game.land_on(drakon);
    CHECK(game[0].bankrupt);
    CHECK(game[2].coins == Coins{5});
    CHECK(game.winners().empty());
}

TEST_CASE("a team is out when both are, and a bankrupt partner shares the win") {
    Position game = one_coin_short(4, true);
    game[0].coins = {};
    game[2].bankrupt = game[3].bankrupt = true;
    game.land_on(drakon);
    CHECK(game.winners() == std::vector{1, 3});
}

}  // namespace
}  // namespace hanpan::marble
