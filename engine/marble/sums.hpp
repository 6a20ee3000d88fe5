#pragma once

#include "engine/marble/board.hpp"
#include "engine/marble/state.hpp"

/// What things cost and are worth in a position.
namespace hanpan::marble {

/// The list price of a tile and its buildings, whoever paid it.
inline Coins spent(const State& state, Tile tile) {
    return board()[tile].price(state.estates.level(tile));
}
Coins spent(const State& state, TileSet tiles);

inline Coins cost_to_build(const State& state, Tile tile, Building level) {
    return board()[tile].price(level) - spent(state, tile);
}
inline Coins takeover_price(const State& state, Tile tile) {
    return spent(state, tile) * 2;
}
inline Coins sale_price(const State& state, Tile tile) {
    return spent(state, tile) / 2;
}

/// How many times its printed toll a tile charges, for its region or fellow wonders and for the festival.
int toll_factor(const State& state, Tile tile);
/// What a rival of its owner pays there now.
Coins toll(const State& state, Tile tile);

/// What a rival of its owner, or anyone if it is free, must have in hand on landing to make it theirs.
inline Coins price_to_get(const State& state, Tile tile) {
    if (!state.estates.taken().contains(tile)) return board()[tile].price(Building::land);
    return toll(state, tile) + takeover_price(state, tile);
}

/// What a seat gets at the start for those who go before it.
Coins late_start_bonus(Seat seat, Seat first, int seats);
Coins tax(const State& state, Seat seat);
/// Coins, and what selling every tile would bring.
Coins most_raisable(const State& state, Seat seat);
Coins worth(const State& state, Seat seat);
Coins team_worth(const State& state, Seat seat);

/// What the debtor lacks for the first debt, of which there must be one.
Coins shortfall(const State& state);
/// What the debtor's partner would give towards it.
Coins cover_sum(const State& state);

}  // namespace hanpan::marble
