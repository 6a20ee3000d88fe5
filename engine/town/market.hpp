#pragma once

#include <cstdint>
#include <span>

#include "engine/town/events.hpp"
#include "engine/town/state.hpp"

namespace hanpan::town {

/// The cards that compete for the same places in a market.
enum class Shelf : std::uint8_t { any, low, high, purple };
constexpr auto names_of(Shelf) {
    return names("any", "low", "high", "purple");
}

struct Row {
    Shelf shelf;
    int piles;
};

/// The rows that a market keeps filled. The market `all` has none, since it shows everything.
std::span<const Row> rows_of(Market market);
bool is_on(Shelf shelf, Card card);

/// Takes the deck out of the box and lays out the first piles.
void open_market(State& state, Dice& dice);
/// Draws for each row until it shows its number of different piles, or the stock has none of its cards.
void refill_market(State& state, Dice& dice, Events& events);

}  // namespace hanpan::town
