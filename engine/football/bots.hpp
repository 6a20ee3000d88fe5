#pragma once

#include "engine/core/dice.hpp"
#include "engine/core/terms.hpp"
#include "engine/football/state.hpp"

namespace hanpan::football {

/// `easy` has a rough feel for the situation, grows fond of its own cards, kicks on fourth and inches, and forgets its
/// timeouts. `normal` follows the game plan and a coach's rules of thumb. `hard` follows the advice of best_play.hpp.
Action bot_action(const State& view, Seat seat, Level level, Dice& whim);

using Suggestions = InlineVector<Card, 3>;

/// Three sensible cards, or both cards at a kickoff or a try. The first is the one that `hard` would call: it is drawn
/// by lot, so that a player who always takes it cannot be read. On fourth down they include a kick and a play.
Suggestions suggestions(const State& view, Seat seat, Dice& whim);

}  // namespace hanpan::football
