#include "tests/engine/town/position.hpp"

namespace hanpan::town {
namespace {

using enum Card;
using enum Landmark;

TEST_CASE("everyone starts with three coins, a paddy and a bakery") {
    Position game(5);
    Player mayor{.coins = Coins{3}};
    mayor.cards[paddy] = mayor.cards[bakery] = 1;
    for (const Player& player : game.state.players) CHECK(player == mayor);
    CHECK(game.legal() == Actions{Roll{1}});
}

TEST_CASE("the tower throws again once, with either number of dice") {
    Position game;
    game[0].landmarks = {tower};
    game.roll({1});
    CHECK(game.coins() == Purses{3, 3});
    CHECK(game.refusal(Reroll{{2}}) == Refusal::needs_station);
    game[0].landmarks.insert(station);
    CHECK(game.legal() == Actions{Keep{}, Reroll{{1}}, Reroll{{2}}});
    game.play(Reroll{{2}}, {1, 2});
    CHECK(game.coins() == Purses{4, 3});
    CHECK(game.refusal(Reroll{{1}}) == Refusal::already_rolled);
}

TEST_CASE("the pier is offered from ten up, and adding settles the throw") {
    Position game(2, Deck::harbor);
    game[0].landmarks = {pier};
    SECTION("not on nine") {
        game.roll({4, 5});
        CHECK(game.state.phase == Phase::buy);
    }
    SECTION("on ten") {
        game[0].landmarks.insert(tower);
        game[0].cards[orchard] = game[0].cards[fruitstall] = 1;
        game.roll({4, 6});
        game.play(Add{});
        CHECK(game.state.phase == Phase::buy);
        CHECK(game.coins() == Purses{7, 3});
    }
    SECTION("after the tower too") {
        game[0].landmarks.insert(tower);
        game.roll({1, 2});
        CHECK(game.refusal(Add{}) == Refusal::illegal);
        game.play(Reroll{{2}}, {5, 6});
        CHECK(game.legal() == Actions{Keep{}, Add{}});
    }
}

TEST_CASE("the fair gives another turn for each double, also one that the pier added to") {
    Position game(2, Deck::harbor);
    game[0].landmarks = {pier, fair};
    game.roll({5, 5});
    game.play(Add{});
    game.play(Pass{});
    game.roll({2, 2});
    game.play(Buy{paddy});
    CHECK(game.state.turn == Seat{0});
    game.roll({4});
    game.play(Pass{});
    CHECK(game.state.turn == Seat{1});
    CHECK(game.told<WentAgain>().size() == 2);
}

TEST_CASE("the tower can be used again on a turn that the fair gave") {
    Position game;
    game[0].landmarks = {station, fair, tower};
    game.roll({1});
    game.play(Reroll{{2}}, {2, 2});
    game.play(Pass{});
    game.roll({1});
    CHECK(game.state.phase == Phase::settle);
}

TEST_CASE("the arena acts before the studio asks, and the studio picks a rival") {
    Position game(3);
    game[0].cards[arena] = game[0].cards[studio] = 1;
    game[2].coins = Coins{10};
    game.roll({6});
    CHECK(game.coins() == Purses{7, 1, 8});
    CHECK(game.refusal(Take{Seat{0}}) == Refusal::illegal);
    CHECK(game.refusal(Take{Seat{3}}) == Refusal::illegal);
    CHECK(game.refusal(Pass{}) == Refusal::illegal);
    game.play(Take{Seat{2}});
    CHECK(game.coins() == Purses{12, 1, 3});
}

TEST_CASE("the exchange swaps only cards that are owned and not purple, and may be declined") {
    Position game;
    game[0].cards[exchange] = game[1].cards[arena] = 1;
    game.roll({6});
    CHECK(game.legal().size() == 2 * 2 + 1);
    for (const Swap swap : {Swap{exchange, Seat{1}, paddy}, Swap{paddy, Seat{1}, arena}, Swap{quarry, Seat{1}, paddy},
                            Swap{paddy, Seat{1}, quarry}, Swap{paddy, Seat{0}, bakery}, Swap{paddy, Seat{7}, bakery}}) {
        CHECK(game.refusal(swap) == Refusal::illegal);
    }
    const auto before = game.state.players;
    game.play(Decline{});
    CHECK(game.state.players == before);
    CHECK(game.state.phase == Phase::buy);
}

TEST_CASE("a rival's purple cards sleep on my throw") {
    Position game;
    for (const Card card : {arena, studio, exchange}) game[1].cards[card] = 1;
    game.roll({6});
    CHECK(game.state.phase == Phase::buy);
    CHECK(game.coins() == Purses{3, 3});
}

TEST_CASE("the studio and the exchange act on six alone") {
    Position game;
    game[0].cards[studio] = game[0].cards[exchange] = 1;
    game.roll(GENERATE(std::vector{5}, std::vector{3, 4}));
    CHECK(game.state.phase == Phase::buy);
}

TEST_CASE("buying pays the bank, moves one card and ends the turn") {
    Position game;
    game.roll({5});
    game.play(Buy{pinewood});
    CHECK(game.coins() == Purses{0, 3});
    CHECK(game[0].cards[pinewood] == 1);
    CHECK(game.state.supply[pinewood] == 5);
    CHECK(game.refusal(Buy{paddy}) == Refusal::roll_first);
    CHECK(Town::refusal(game.state, Seat{0}, Buy{paddy}) == Refusal::not_your_turn);
}

TEST_CASE("landmarks cost what the rule book says") {
    const auto [landmark, cost] = GENERATE(
        table<Landmark, int>({{pier, 2}, {station, 4}, {arcade, 10}, {fair, 16}, {tower, 22}, {airfield, 30}}));
    Position game(2, Deck::harbor);
    game.roll({5});
    game[0].coins = Coins{cost - 1};
    CHECK(game.refusal(Build{landmark}) == Refusal::not_enough_coins);
    game[0].coins = Coins{cost};
    game.play(Build{landmark});
    CHECK(game.coins() == Purses{0, 3});
}

TEST_CASE("nothing of the harbor can be had with the base deck") {
    Position game;
    game.roll({5});
    CHECK(game.refusal(Build{pier}) == Refusal::illegal);
    CHECK(game.refusal(Buy{florist}) == Refusal::sold_out);
}

TEST_CASE("the airfield pays nothing to someone who buys") {
    Position game(2, Deck::harbor);
    game[0].landmarks = {airfield};
    game.roll({5});
    game.play(Buy{paddy});
    CHECK(game.coins() == Purses{2, 3});
}

TEST_CASE("the harbor deck takes all six landmarks to win, and a winning double gives no turn") {
    Position game(2, Deck::harbor);
    game[0].coins = Coins{32};
    game[0].landmarks = {arcade, fair, tower};
    for (const Landmark landmark : {airfield, pier}) {
        CHECK_FALSE(Town::outcome(game.state));
        game.roll({2, 2});
        game.play(Keep{});
        game.play(Build{landmark});
    }
    CHECK(Town::outcome(game.state) == Outcome{{Seat{0}}});
    CHECK(game.told<WentAgain>().size() == 1);
    CHECK(game.legal().empty());
}

TEST_CASE("a position that could not be played on is not sound") {
    Position game;
    REQUIRE(Town::is_sound(game.state));
    SECTION("the turn of nobody") {
        game.state.turn = Seat{2};
    }
    SECTION("a debt") {
        game[1].coins = Coins{-1};
    }
    SECTION("one player") {
        game.state.players.resize(1);
    }
    SECTION("two of a purple card") {
        game[0].cards[arena] = 2;
    }
    SECTION("more copies than can be counted") {
        game[0].cards[paddy] = 255;
    }
    CHECK_FALSE(Town::is_sound(game.state));
}

}  // namespace
}  // namespace hanpan::town
