#pragma once

#include <vector>

#include "app/ui/canvas.hpp"

namespace hanpan::football {

/// Points in yards from the ball: x to the offense's right, and y up the field. Never empty.
using Route = std::vector<ui::Vec2>;

/// With its corners rounded, as a player would run it.
Route rounded(const Route& corners);

/// Where someone is who has run that share of the route.
ui::Vec2 along(const Route& route, float share);

/// The route cut short, or carried on up the field, so that it ends at this depth.
Route ending_at(const Route& route, float depth);

/// `points` are on the screen.
void draw_arrow(ui::Canvas& canvas, Route points, float width, ui::Color color);

}  // namespace hanpan::football
