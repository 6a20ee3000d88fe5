#pragma once

#include "engine/marble/state.hpp"

namespace hanpan::marble {

/// How well a seat's team stands against its average rival, in coins. Only differences between positions mean anything.
double prospects(const State& state, Seat seat);

}  // namespace hanpan::marble
