#pragma once

#include <string>

#include "app/text/storyteller.hpp"
#include "engine/marble/advice.hpp"

namespace hanpan::marble {

/// "Take over · 400: it completes a region, which doubles its tolls."
std::string hint(const text::Voice& voice, const State& view, const Advice& advice);

}  // namespace hanpan::marble
