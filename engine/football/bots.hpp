#pragma once

#include "engine/core/dice.hpp"
#include "engine/core/terms.hpp"
#include "engine/football/state.hpp"

namespace hanpan::football {

/// `easy` knows when to kick but picks any play or defense. `normal` follows the game plan and minds the clock.
Action bot_action(const State& view, Seat seat, Level level, Dice& whim);

using Suggestions = InlineVector<Card, 3>;

/// Three sensible cards, the most sensible first; both cards at a kickoff or a try. They vary from snap to snap, and
/// depend on nothing that changes when a seat picks or takes a timeout, unless the clock then calls for another card.
Suggestions suggestions(const State& view, Seat seat);

}  // namespace hanpan::football
