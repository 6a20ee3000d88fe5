#pragma once

#include "engine/football/game_plan.hpp"

/// What the `hard` bot plays and the coach suggests. It is made from what everybody can see, never from a pick.
namespace hanpan::football {

/// One side's view of the call that it is asked for.
struct Advice {
    GamePlan shares;  ///< How often to call each of its cards, and how often it expects each of the rival's.
    EnumMap<Card, float> chance;  ///< Its chance to win after each card of its own that is worth a thought.
    EnumSet<Card> weighed;        ///< Those cards.
};

/// Against a rival who cannot be outguessed.
Advice best_play(const State& view, Seat seat);

/// Leans on what the rival is likely to call, and is best play against the rest.
Advice advise(const State& view, Seat seat);

/// Where the rule of thumb calls for one, and wherever else the chance to win is clearly better for it.
bool timeout_pays(const State& view, Seat seat);
State after_timeout(State view, Seat seat);

}  // namespace hanpan::football
