#include "engine/marble/sums.hpp"

#include <algorithm>

namespace hanpan::marble {

Coins spent(const State& state, TileSet tiles) {
    Coins sum;
    for (const Tile tile : tiles) sum += spent(state, tile);
    return sum;
}

int toll_factor(const State& state, Tile tile) {
    const std::optional<Seat> owner = state.estates.owner(tile);
    if (!owner) return 1;
    const TileSet team = state.team_tiles(*owner);
    const std::optional<int> region = board()[tile].region;
    const int doublings = region ? team.contains(board().regions[*region]) : (team & board().wonders).size() - 1;
    return 1 << (doublings + (state.festival == tile));
}

Coins toll(const State& state, Tile tile) {
    return board()[tile].toll(state.estates.level(tile)) * toll_factor(state, tile);
}

Coins tax(const State& state, Seat seat) {
    return spent(state, state.estates.of(seat)) / 10;
}

Coins most_raisable(const State& state, Seat seat) {
    Coins sum = state.players[seat].coins;
    for (const Tile tile : state.estates.of(seat)) sum += sale_price(state, tile);
    return sum;
}

Coins worth(const State& state, Seat seat) {
    const Player& player = state.players[seat];
    return player.bankrupt ? Coins{} : player.coins + spent(state, state.estates.of(seat));
}

Coins team_worth(const State& state, Seat seat) {
    return worth(state, seat) + (state.teams ? worth(state, state.partner(seat)) : Coins{});
}

Coins late_start_bonus(Seat seat, Seat first, int seats) {
    return board().late_start_bonus * ((seat.index() - first.index() + seats) % seats);
}

Coins shortfall(const State& state) {
    const Debt& debt = state.debts[0];
    return debt.coins - state.players[debt.debtor].coins;
}

Coins cover_sum(const State& state) {
    const Player& partner = state.players[state.partner(state.debts[0].debtor)];
    return state.teams && !partner.bankrupt ? std::min(shortfall(state), partner.coins) : Coins{};
}

}  // namespace hanpan::marble
