#include <cstdint>

#include "engine/town/market.hpp"
#include "engine/town/town.hpp"

namespace hanpan::town {
namespace {

constexpr Coins starting_coins{3};

/// Cards only ever change hands, so no pile can overflow if all the copies together fit in one.
bool fits_one_pile(const State& state, Card card) {
    int copies = state.supply[card] + state.stock[card];
    for (const Player& player : state.players) copies += player.cards[card];
    return copies <= UINT8_MAX;
}

}  // namespace

GameInfo Town::info() {
    return {.id = "town",
            .fewest_seats = 2,
            .most_seats = most_players,
            .usual_seats = 4,
            .options = {Option::word("deck", Deck::base), Option::word("market", Market::all)}};
}

State Town::start(const Setup& setup, Dice& dice, Events&) {
    Player mayor{.coins = starting_coins};
    mayor.cards[Card::paddy] = 1;
    mayor.cards[Card::bakery] = 1;

    State state{
        .turn = setup.first, .deck = setup.options.word<Deck>("deck"), .market = setup.options.word<Market>("market")};
    state.players.resize(setup.seats, mayor);
    open_market(state, dice);
    return state;
}

bool Town::is_sound(const State& state) {
    if (state.players.count() < 2 || !state.players.has(state.turn)) return false;
    for (const Player& player : state.players) {
        if (player.coins < Coins{0}) return false;
    }
    for (const Card card : every<Card>) {
        if (!fits_one_pile(state, card)) return false;
        for (const Player& player : state.players) {
            if (face_of(card).is_purple() && player.cards[card] > 1) return false;
        }
    }
    return true;
}

}  // namespace hanpan::town
