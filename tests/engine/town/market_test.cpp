#include "engine/town/market.hpp"

#include "tests/engine/town/position.hpp"

namespace hanpan::town {
namespace {

int piles(const State& state, auto is_wanted) {
    return std::ranges::count_if(every<Card>,
                                 [&](Card card) { return state.supply[card] > 0 && is_wanted(face_of(card)); });
}

int piles(const State& state) {
    return piles(state, [](const CardFace&) { return true; });
}

TEST_CASE("the whole market holds six of each card, and one of each purple card for each player") {
    const int seats = GENERATE(2, 5);
    CHECK(piles(Position(seats, Deck::base).state) == 15);
    const Position game(seats, Deck::harbor);
    for (const Card card : every<Card>) CHECK(game.state.supply[card] == (face_of(card).is_purple() ? seats : 6));
}

TEST_CASE("drawn markets open with their piles, from the deck in play alone") {
    const Deck deck = GENERATE(Deck::base, Deck::harbor);
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const State ten = Position(3, deck, Market::ten, seed).state;
        CHECK(piles(ten) == 10);
        CHECK(piles(ten, [&](const CardFace& face) { return face.deck > deck; }) == 0);

        const State split = Position(3, deck, Market::split, seed).state;
        CHECK(piles(split, [](const CardFace& face) { return !face.is_purple() && face.on[1] <= 6; }) == 5);
        CHECK(piles(split, [](const CardFace& face) { return !face.is_purple() && face.on[0] >= 7; }) == 5);
        CHECK(piles(split, [](const CardFace& face) { return face.is_purple(); }) == 2);
    }
}

TEST_CASE("a pile that was bought up is replaced as the next turn starts") {
    Position game(2, Deck::harbor, Market::ten);
    const Card last = *std::ranges::find_if(every<Card>, [&](Card card) { return game.state.supply[card] > 0; });
    game.state.supply[last] = 1;
    game[0].coins = Coins{9};
    game.roll({5});
    game.play(Buy{last});
    CHECK(piles(game.state) == 10);
    CHECK(game.told<Stocked>().size() == 1);
}

TEST_CASE("a market whose stock has run out stays short") {
    Position game(2, Deck::base, GENERATE(Market::ten, Market::split));
    game.state.supply = game.state.stock = {};
    game.state.stock[Card::dairy] = 3;
    refill_market(game.state, game.dice, game.events);
    CHECK(piles(game.state) == 1);
    CHECK(game.state.supply[Card::dairy] == 3);
}

TEST_CASE("a card is drawn in proportion to its copies in the stock") {
    constexpr int draws = 4000;
    Position game(2, Deck::base, Market::split);
    int arenas = 0;
    for (int i = 0; i < draws; ++i) {
        State state = game.state;
        state.supply[Card::arena] = state.supply[Card::studio] = state.stock[Card::exchange] = 0;
        state.supply[Card::exchange] = state.stock[Card::studio] = 1;
        state.stock[Card::arena] = 3;
        refill_market(state, game.dice, game.events);
        arenas += state.supply[Card::arena];
    }
    CHECK(arenas == Approx(draws * 0.75).epsilon(0.04));
}

}  // namespace
}  // namespace hanpan::town
