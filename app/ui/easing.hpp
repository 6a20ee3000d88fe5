#pragma once

#include <algorithm>

/// Each takes the time from 0 to 1, and gives how far the motion has come.
namespace hanpan::ui {

/// Starts fast and settles.
constexpr float ease_out(float t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

constexpr float ease_in_out(float t) {
    return t * t * (3 - 2 * t);
}

/// Goes a little too far, and comes back.
constexpr float overshoot(float t) {
    constexpr float spring = 1.7F;
    const float left = t - 1;
    return 1 + left * left * ((spring + 1) * left + spring);
}

/// Up to 1 and back down, like a hop.
constexpr float arc(float t) {
    return 4 * t * (1 - t);
}

/// The time within one part of a longer motion: 0 until `from`, and 1 after `to`.
constexpr float between(float t, float from, float to) {
    return std::clamp((t - from) / (to - from), 0.0F, 1.0F);
}

}  // namespace hanpan::ui
