#pragma once

#include "engine/football/state.hpp"

namespace hanpan::football {

/// How often each side does well to call each card on this snap, given that the other knows as much. Each side's
/// shares add up to 1. It is made from what everybody can see, never from a pick.
using GamePlan = EnumMap<Card, float>;

inline float total_of(const GamePlan& shares, CardGroup cards) {
    float total = 0;
    for (Card card : cards) total += shares[card];
    return total;
}

GamePlan game_plan(const State& state);

}  // namespace hanpan::football
