#pragma once

#include "engine/town/state.hpp"

namespace hanpan::town {

/// What one total would bring one player.
struct Takings {
    Coins own_throw;     ///< To the coin, with purses as they are, less what red cards would take.
    Coins rivals_throw;  ///< What their cards would claim, whether or not the rival could pay.
    Coins to_red_cards;  ///< What `own_throw` is the less for them.

    Coins earned() const { return own_throw + to_red_cards; }
    bool operator==(const Takings&) const = default;
};

Takings takings_of(const State& state, Seat seat, int total);

}  // namespace hanpan::town
