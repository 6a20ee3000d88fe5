#pragma once

#include <string>

#include "app/text/storyteller.hpp"
#include "engine/dodge/state.hpp"

namespace hanpan::dodge {

const text::Storyteller& storyteller();

/// A time as a stopwatch shows it: "1:07.4".
std::string stopwatch(Tick time);

/// Whether the host ended the round, which takes everyone off the field.
bool was_stopped(const State& state);

}  // namespace hanpan::dodge
