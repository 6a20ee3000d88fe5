#pragma once

#include <vector>

#include "app/ui/canvas.hpp"

namespace hanpan::ui {

/// The seat's own shape: circle, diamond, triangle, hexagon, square, star, cross or heart. All look about as large as
/// a circle of that radius.
std::vector<Vec2> seat_shape(Seat seat, Vec2 centre, float radius);

/// That shape in the seat's colour.
void seat_mark(Canvas& canvas, Seat seat, Vec2 centre, float radius);

}  // namespace hanpan::ui
