#include "tests/engine/town/position.hpp"

namespace hanpan::town {
namespace {

using enum Card;
using enum Landmark;

/// The share of games for two that `level` wins, going first in half of them.
double share_won(Level level, Level rival, Deck deck) {
    constexpr int games = 100;
    int wins = 0;
    for (int seed = 0; seed < games; ++seed) {
        Position game(2, deck, Market::all, seed);
        const Seat seat{seed % 2};
        while (!Town::outcome(game.state)) game.play(game.choice(game.state.turn == seat ? level : rival));
        wins += game.state.turn == seat ? 1 : 0;
    }
    return static_cast<double>(wins) / games;
}

TEST_CASE("each level beats the one below", "[figures]") {
    const Deck deck = GENERATE(Deck::base, Deck::harbor);
    CHECK(share_won(Level::normal, Level::random, deck) >= 0.95);
    CHECK(share_won(Level::normal, Level::easy, deck) >= 0.65);
    CHECK(share_won(Level::easy, Level::random, deck) >= 0.75);
}

TEST_CASE("a bot throws as many dice as its town wants") {
    Position game;
    game[0].landmarks = {station};
    CHECK(game.choice() == Action{Roll{1}});
    game[0].cards[pasture] = 3;
    game[0].cards[dairy] = 2;
    CHECK(game.choice() == Action{Roll{2}});
}

TEST_CASE("a bot keeps a good throw and throws a poor one again") {
    Position game;
    game[0].landmarks = {tower};
    game[0].cards[cornershop] = 2;
    const int face = GENERATE(4, 5);
    game.roll({face});
    CHECK(game.choice() == (face == 4 ? Action{Keep{}} : Action{Reroll{{1}}}));
}

TEST_CASE("a bot adds two when that pays more") {
    Position game(2, Deck::harbor);
    game[0].landmarks = {pier};
    const Card card = GENERATE(orchard, trawler);
    game[0].cards[card] = 1;
    game.roll({4, 6});
    CHECK(game.choice() == (card == orchard ? Action{Keep{}} : Action{Add{}}));
}

TEST_CASE("of the rivals who can pay the studio in full, a bot takes from the leader") {
    Position game(4);
    game[0].cards[studio] = 1;
    game[1].coins = Coins{9};
    game[2] = {.coins = Coins{5}, .landmarks = {fair}};
    game[3] = {.coins = Coins{1}, .landmarks = {fair, tower}};
    game.roll({6});
    CHECK(game.choice() == Action{Take{Seat{2}}});
}

TEST_CASE("a bot swaps a card that earns it nothing for one that does") {
    Position game;
    game[0].cards[exchange] = game[0].cards[dairy] = game[1].cards[cornershop] = 1;
    game.roll({6});
    CHECK(game.choice() == Action{Swap{dairy, Seat{1}, cornershop}});
}

TEST_CASE("a bot buys a card that will pay once it has built the landmark for it, and then builds that") {
    Position game(4, Deck::harbor);
    game.state.supply = {};
    game.state.supply[oysterbar] = 1;
    game.state.phase = Phase::buy;
    CHECK(game.choice() == Action{Buy{oysterbar}});
    hand_over(oysterbar, game.state.supply, game[0].cards);
    CHECK(game.choice() == Action{Build{pier}});
}

TEST_CASE("a bot that can win does, even with an airfield that would pay it to pass") {
    Position game(2, Deck::harbor);
    game[0] = {.coins = Coins{20}, .landmarks = {station, arcade, fair, tower, airfield}};
    game.state.phase = Phase::buy;
    CHECK(game.choice() == Action{Build{pier}});
    CHECK(game.choice(Level::easy) == Action{Build{pier}});
}

}  // namespace
}  // namespace hanpan::town
