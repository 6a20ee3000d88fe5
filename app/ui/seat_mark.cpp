#include "app/ui/seat_mark.hpp"

namespace hanpan::ui {
namespace {

/// Corners at equal angles from the top, every second one `inner` as far out as the others.
std::vector<Vec2> regular(int corners, float reach, float inner = 1, Vec2 centre = {}) {
    std::vector<Vec2> points;
    points.reserve(corners);
    for (int i = 0; i < corners; ++i) {
        points.push_back(centre + direction(2 * pi * i / corners - pi / 2) * (i % 2 == 0 ? reach : reach * inner));
    }
    return points;
}

std::vector<Vec2> cross_shape() {
    std::vector<Vec2> points;
    for (const Vec2 arm : {Vec2{0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
        const Vec2 side = arm.across() * 0.42F;
        points.insert(points.end(), {arm * 1.05F - side, arm * 1.05F + side, arm * 0.42F + side});
    }
    return points;
}

std::vector<Vec2> heart_shape() {
    constexpr int steps = 8;
    std::vector<Vec2> points{{0, 1.08F}};
    for (int i = 0; i <= steps; ++i)
        points.push_back(Vec2{-0.5F, -0.36F} + direction(pi * (0.75F + 1.1F * i / steps)) * 0.56F);
    for (int i = steps; i >= 1; --i) points.push_back({-points[i].x, points[i].y});
    return points;
}

std::vector<Vec2> unit_shape(Seat seat) {
    switch (seat.index()) {
    case 0: return regular(32, 1);
    case 1: return regular(4, 1.18F);
    case 2: return regular(3, 1.25F, 1, {0, 0.2F});
    case 3: return regular(6, 1.08F);
    case 4: return {{-0.87F, -0.87F}, {0.87F, -0.87F}, {0.87F, 0.87F}, {-0.87F, 0.87F}};
    case 5: return regular(10, 1.25F, 0.52F, {0, 0.08F});
    case 6: return cross_shape();
    default: return heart_shape();
    }
}

}  // namespace

std::vector<Vec2> seat_shape(Seat seat, Vec2 centre, float radius) {
    std::vector<Vec2> points = unit_shape(seat);
    for (Vec2& point : points) point = centre + point * radius;
    return points;
}

void seat_mark(Canvas& canvas, Seat seat, Vec2 centre, float radius) {
    if (seat.index() == 0) return canvas.circle(centre, radius, theme::seat_color(seat));
    canvas.polygon(seat_shape(seat, centre, radius), theme::seat_color(seat));
}

}  // namespace hanpan::ui
