#include "tests/engine/marble/position.hpp"

namespace hanpan::marble {
namespace {

TEST_CASE("a card that moves you leads where it says") {
    const auto [card, goal] = GENERATE(table<Card, int>({{Card::homeward, 0},
                                                         {Card::parade, 16},
                                                         {Card::rift, 24},
                                                         {Card::tailwind, 23},
                                                         {Card::fog, 18},
                                                         {Card::shipwreck, 8},
                                                         {Card::star_map, 2},
                                                         {Card::griffin, 22},
                                                         {Card::invitation, 21}}));
    Position game;
    game.give(1, {21, 25});
    game.state.festival = Tile{21};
    game.draw(card, Tile{20});
    CHECK(game[0].tile == Tile{goal});
    CHECK(game[0].lapped == (card == Card::homeward || card == Card::parade || card == Card::star_map));
}

TEST_CASE("a card with nowhere to lead does nothing") {
    Position game(3);
    game.give(1, {2, 13});
    game.give(2, {18, 25});
    game.draw(GENERATE(Card::star_map, Card::invitation, Card::quake));
    CHECK(game[0].tile == Tile{12});
    CHECK(game.turn() == 1);
}

TEST_CASE("gifts and fines count what the card says") {
    const auto [card, times] =
        GENERATE(table<Card, int>({{Card::treasure, 1}, {Card::harvest, 3}, {Card::bandits, -1}, {Card::repairs, -1}}));
    Position game;
    game.give(0, {1, 2});
    game.give(0, oakrest, manor);
    game.draw(card);
    CHECK(game[0].coins == purse + face_of(card).coins * times);
}

TEST_CASE("a card that collects from or pays everyone leaves out the bankrupt") {
    const Card card = GENERATE(Card::birthday, Card::feast);
    const Coins each = face_of(card).coins * (card == Card::birthday ? 1 : -1);
    Position game(4);
    game[2] = {.bankrupt = true};
    game.draw(card);
    CHECK(game[0].coins == purse + each * 2);
    CHECK(game[1].coins == purse - each);
    CHECK(game[2].coins == Coins{});
    CHECK(game.told<WentBankrupt>().empty());
}

TEST_CASE("a rival who cannot pay for a birthday sells or goes bankrupt, out of turn") {
    Position game(3);
    game[1].coins = game[2].coins = {};
    game.give(1, drakon, manor);
    game.draw(Card::birthday);
    REQUIRE(game.state.asked() == Seat{1});
    game.play(Sell{drakon});
    CHECK(game[0].coins == purse + face_of(Card::birthday).coins);
    CHECK(game[2].bankrupt);
    CHECK(game.turn() == 1);
}

TEST_CASE("Land Grant gives the first three unsold tiles of its side") {
    Position game;
    game.give(1, {10});
    game.draw(Card::charter);
    CHECK(game.state.estates.of(Seat{0}) == (TileSet{Tile{9}} | TileSet{Tile{11}} | TileSet{isle}));
    CHECK(game[0].coins == purse);
}

TEST_CASE("an attack strikes a rival's town, and never a Keep or a wonder") {
    const auto [card, left, holder] = GENERATE(table<Card, Building, int>(
        {{Card::quake, cottage, 1}, {Card::dragon, land, 1}, {Card::ghosts, none, -1}, {Card::decree, manor, 0}}));
    Position game;
    game.give(0, elmgate, manor);
    game.give(1, oakrest, manor);
    game.give(1, yewdale, keep);
    game.give(1, isle);
    game.draw(card);
    CHECK(game.legal() == Actions{Attack{oakrest}, Pass{}});
    game.play(Attack{oakrest});
    CHECK(game.level(oakrest) == left);
    CHECK(game.owner(oakrest) == holder);
    const Coins price = board()[oakrest].price(manor);
    CHECK(game[1].coins == purse + (card == Card::ghosts ? price / 2 : card == Card::decree ? price * 2 : Coins{}));
}

TEST_CASE("a Ward stops one attack") {
    Position game;
    game.give(1, oakrest, manor);
    game[1].cards = {Card::ward};
    game.draw(Card::dragon);
    game.play(Attack{oakrest});
    CHECK(game.level(oakrest) == manor);
    CHECK(game[1].cards.empty());
}

TEST_CASE("a Waiver may be used on a toll, or kept") {
    Position game;
    game.give(1, oakrest);
    game[0].cards = {Card::waiver};
    game.land_on(oakrest);
    const bool is_used = GENERATE(true, false);
    game.play(is_used ? Action{Use{Card::waiver}} : Pass{});
    CHECK(game[0].coins == purse - (is_used ? Coins{} : toll(game.state, oakrest)));
    CHECK(game[0].cards.empty() == is_used);
    CHECK(game.state.phase == Phase::takeover);
}

TEST_CASE("an empty deck is made anew, of all the cards that nobody holds") {
    Position game;
    game.draw(Card::ward);
    CHECK(game[0].cards.contains(Card::ward));
    REQUIRE(game.state.deck.empty());
    game.land_on(Tile{12});
    CHECK(game.state.deck.size() == count_of<Card> - 2);
    CHECK_FALSE(game.state.deck.contains(Card::ward));
}

}  // namespace
}  // namespace hanpan::marble
