#pragma once

#include <algorithm>
#include <cmath>

#include "app/ui/geometry.hpp"

/// How large a window is, and how large things are in it. A scale is in pixels to a unit, and 0 means none was chosen.
namespace hanpan::ui {

constexpr Vec2 usual_units{1280, 800};

constexpr float scale_that_fits(Vec2 pixels, Vec2 units) {
    return std::min(pixels.x / units.x, pixels.y / units.y);
}

/// The chosen scale as far as there is room for it, since a screen never scrolls.
constexpr float scale_in(Vec2 pixels, Vec2 least_units, float chosen) {
    const float most = std::max(0.1F, scale_that_fits(pixels, least_units));
    return chosen > 0 ? std::min(chosen, most) : most;
}

/// A window that suits the desktop, leaving room for its title and a panel, or a larger one if the scale needs that.
inline Vec2 suitable_size(Vec2 desktop, float chosen) {
    const float room = scale_that_fits(desktop, usual_units);
    const float least = room >= 1 ? 1 : std::min(room, 0.8F);
    const float most = std::max(least, 0.9F * room);
    const float suited = room >= 1 ? std::floor(0.85F * room * 4) / 4 : most;
    const Vec2 size = usual_units * std::clamp(std::max(suited, chosen), least, most);
    return {std::round(size.x), std::round(size.y)};
}

/// The size that it was left at, unless that is too small to read or too large for this desktop.
inline Vec2 opening_size(Vec2 desktop, float chosen, Vec2 last) {
    const bool serves = scale_that_fits(last, usual_units) >= 0.5F && scale_that_fits(desktop, last) >= 1;
    return serves ? last : suitable_size(desktop, chosen);
}

}  // namespace hanpan::ui
