#pragma once

#include "engine/football/state.hpp"

namespace hanpan::football {

inline constexpr Seconds two_minutes{120};
inline constexpr Seconds hurried_huddle{13};
inline constexpr Seconds usual_huddle{33};
inline constexpr Seconds slow_huddle{40};

/// How many touchdowns, each with two points after it, the side needs to draw level.
int scores_behind(const State& state, Seat seat);

/// Whether the side is short of time: before halftime with the ball, or late in a game that it does not lead.
bool needs_time(const State& state, Seat seat);

}  // namespace hanpan::football
