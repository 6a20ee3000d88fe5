#include "app/games/football/route.hpp"

#include <algorithm>

namespace hanpan::football {

using ui::Vec2;

Route rounded(const Route& corners) {
    constexpr float radius = 2.5F;
    constexpr int steps = 5;
    Route route{corners.front()};
    for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
        const auto towards = [&](Vec2 other) {
            const Vec2 leg = other - corners[i];
            return corners[i] + leg.unit() * std::min(radius, leg.length() * 0.45F);
        };
        const Vec2 entry = towards(corners[i - 1]);
        const Vec2 exit = towards(corners[i + 1]);
        for (int step = 0; step <= steps; ++step) {
            const float t = static_cast<float>(step) / steps;
            route.push_back(mix(mix(entry, corners[i], t), mix(corners[i], exit, t), t));
        }
    }
    if (corners.size() > 1) route.push_back(corners.back());
    return route;
}

Vec2 along(const Route& route, float share) {
    float left = 0;
    for (std::size_t i = 1; i < route.size(); ++i) left += (route[i] - route[i - 1]).length() * share;
    for (std::size_t i = 1; i < route.size(); ++i) {
        const float leg = (route[i] - route[i - 1]).length();
        if (left < leg) return mix(route[i - 1], route[i], left / leg);
        left -= leg;
    }
    return route.back();
}

Route ending_at(const Route& route, float depth) {
    Route run{route.front()};
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Vec2 from = route[i - 1];
        const Vec2 to = route[i];
        if (depth <= route.back().y && from.y < depth && depth <= to.y) {
            run.push_back(mix(from, to, (depth - from.y) / (to.y - from.y)));
            return run;
        }
        run.push_back(to);
    }
    // Stopped behind where the route begins.
    if (depth < route.back().y) run.resize(1);
    run.push_back({run.back().x, depth});
    return run;
}

void draw_arrow(ui::Canvas& canvas, Route points, float width, ui::Color color) {
    if (points.size() < 2) return;
    const Vec2 tip = points.back();
    const Vec2 back = (points[points.size() - 2] - tip).unit() * (2.6F * width + 1);
    points.back() = tip + back * 0.5F;
    canvas.path(points, width, color);
    canvas.polygon({tip - back * 0.3F, tip + back + back.across() * 0.7F, tip + back - back.across() * 0.7F}, color);
}

}  // namespace hanpan::football
