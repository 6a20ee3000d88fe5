#pragma once

#include "engine/core/terms.hpp"
#include "engine/football/state.hpp"

/// The chance to win, between two coaches who play equally well. A draw counts half, and no pick is looked at.
namespace hanpan::football {

struct Prospect {
    float chance = 0;
    float lead = 0;  ///< In points, with those that the ball is usually worth.
};

Prospect prospect_of(const State& state, Seat seat);

/// The chances once a snap's two cards are revealed, averaged over every throw. Their step from the chances before the
/// snap is the coaches' doing, and the step on to the chances after it is luck.
Chances chances_before_throw(const State& before, Card offense, Card defense);
/// Likewise for the one card of a kickoff or a try.
Chances chances_before_throw(const State& before, Card card);

/// Both seats' chances, given one's.
Chances chances_with(Seat seat, double chance);

}  // namespace hanpan::football
