#include "app/dice/halo.hpp"

#include <algorithm>
#include <utility>

namespace hanpan::dice {
namespace {

using ui::Vec2;

/// Clockwise on the screen, by Andrew's monotone chain.
std::vector<Vec2> convex_hull(std::vector<Vec2> points) {
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair{point.x, point.y}; });
    std::vector<Vec2> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

struct Spoke {
    Vec2 corner;
    Vec2 outward;
    ui::Color color;
};

/// A fan of them at each corner, from the normal of one side to that of the next.
std::vector<Spoke> spokes_around(const std::vector<Vec2>& hull) {
    constexpr float widest_gap = 0.25F;
    const auto corner = [&](std::size_t i) { return hull[i % hull.size()]; };
    std::vector<Spoke> spokes;
    for (std::size_t i = 0; i < hull.size(); ++i) {
        const Vec2 before = corner(i + 1) - corner(i);
        const Vec2 after = corner(i + 2) - corner(i + 1);
        const float from = std::atan2(-before.x, before.y);
        const float sweep = std::atan2(std::abs(cross(before, after)), dot(before, after));
        const int gaps = 1 + static_cast<int>(sweep / widest_gap);
        for (int gap = 0; gap <= gaps; ++gap)
            spokes.push_back({corner(i + 1), ui::direction(from + sweep * gap / gaps)});
    }
    return spokes;
}

}  // namespace

void draw_halo(ui::Canvas& canvas, std::vector<Vec2> points, std::span<const HaloRing> rings,
               const std::function<ui::Color(Vec2)>& color_towards) {
    std::vector<Spoke> spokes = spokes_around(convex_hull(std::move(points)));
    for (Spoke& spoke : spokes) spoke.color = color_towards(spoke.outward);
    const auto at = [&](std::size_t index, std::size_t ring) {
        const Spoke& spoke = spokes[index % spokes.size()];
        return ui::Vertex{spoke.corner + spoke.outward * rings[ring].distance, spoke.color.faded(rings[ring].opacity)};
    };

    std::vector<ui::Vertex> triangles;
    for (std::size_t i = 0; i < spokes.size(); ++i) {
        triangles.insert(triangles.end(), {at(0, 0), at(i, 0), at(i + 1, 0)});
        for (std::size_t ring = 1; ring < rings.size(); ++ring) {
            triangles.insert(triangles.end(), {at(i, ring - 1), at(i, ring), at(i + 1, ring),  //
                                               at(i, ring - 1), at(i + 1, ring), at(i + 1, ring - 1)});
        }
    }
    canvas.triangles(triangles);
}

}  // namespace hanpan::dice
