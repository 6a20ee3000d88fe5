#pragma once

#include <functional>
#include <span>
#include <vector>

#include "app/ui/canvas.hpp"

namespace hanpan::dice {

/// How opaque a halo is at some distance from its points.
struct HaloRing {
    float distance = 0;
    float opacity = 1;
};

/// Fills the convex hull of the points, and rings around it with round corners: a rounded die's outline, or its shadow.
/// `color_towards` gives the colour on the side that faces a direction.
void draw_halo(ui::Canvas& canvas, std::vector<ui::Vec2> points, std::span<const HaloRing> rings,
               const std::function<ui::Color(ui::Vec2)>& color_towards);

}  // namespace hanpan::dice
