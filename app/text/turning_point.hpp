#pragma once

#include <functional>
#include <vector>

#include "app/text/storyteller.hpp"
#include "engine/review/review.hpp"

namespace hanpan::text {

/// Whether there is room for these lines.
using Fits = std::function<bool(std::span<const Line>)>;

/// As much of a turning point's episode as fits, in the order of play. Its cause, which is the heaviest line, has the
/// first claim to the room. Then come the line that began it, the other headlines, and last their details.
std::vector<Line> tell_turning_point(const Voice& voice, const Storyteller& storyteller,
                                     std::span<const Moment> episode, const Fits& fits);

}  // namespace hanpan::text
