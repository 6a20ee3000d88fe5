#pragma once

#include <string>

#include "app/text/storyteller.hpp"
#include "engine/town/advice.hpp"

namespace hanpan::town {

/// "Buy Pasture: about 0.3 more coins a round."
std::string hint(const text::Voice& voice, const State& view, const Advice& advice);

}  // namespace hanpan::town
