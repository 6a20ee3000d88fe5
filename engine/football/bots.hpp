#pragma once

#include "engine/core/dice.hpp"
#include "engine/core/terms.hpp"
#include "engine/football/state.hpp"

namespace hanpan::football {

/// `easy` knows when to kick but picks any play or defense. `normal` follows the game plan and minds the clock.
Action bot_action(const State& view, Seat seat, Level level, Dice& whim);

using Suggestions = InlineVector<Card, 3>;

/// Three sensible cards, the most sensible first; both cards at a kickoff or a try. They are drawn by lot from the game
/// plan, so that a player who always takes the first cannot be read.
Suggestions suggestions(const State& view, Seat seat, Dice& whim);

}  // namespace hanpan::football
