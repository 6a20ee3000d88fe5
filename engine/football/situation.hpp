#pragma once

#include "engine/football/state.hpp"

/// The calls that the score, the clock and the down decide, whatever the other coach picks.
namespace hanpan::football {

/// Whether the half will most likely be over after this snap.
bool is_last_snap(const State& state);

/// How much of the clock the offense can run off by kneeling, whatever the defense does.
Seconds seconds_to_kneel_away(const State& state);
bool wins_by_kneeling(const State& state);

/// A punt or a field goal, whichever is worth more from here.
Card better_kick(const State& state);

/// The kick, kneel, spike or try that is called for; nothing if the offense should run or pass.
std::optional<Card> situational_call(const State& state);

bool should_take_timeout(const State& state, Seat seat);

}  // namespace hanpan::football
