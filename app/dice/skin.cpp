#include "app/dice/skin.hpp"

#include <algorithm>

namespace hanpan::dice {
namespace {

using glm::vec3;

/// The mean normal of the faces that have both of these corners: an edge's, or given one corner twice, that corner's.
vec3 normal_at(const Solid& solid, vec3 one, vec3 other) {
    vec3 sum{0};
    for (const Face& face : solid.faces) {
        if (std::ranges::count(face.corners, one) > 0 && std::ranges::count(face.corners, other) > 0)
            sum += face.normal;
    }
    return glm::normalize(sum);
}

SkinPoint above(const Solid& solid, vec3 corner, vec3 direction) {
    const vec3 normal = glm::normalize(direction);
    return {corner + normal * solid.rounding, normal};
}

void add_quad(Skin& skin, const std::array<SkinPoint, 4>& points) {
    skin.push_back({points[0], points[1], points[2]});
    skin.push_back({points[0], points[2], points[3]});
}

/// Covers a face's half of the edge between two corners, and its share of their caps.
void add_edge(Skin& skin, const Solid& solid, const Face& face, vec3 from, vec3 to) {
    const int steps = solid.rounding > 0.1F ? 3 : 1;
    const auto share = [steps](int step) { return static_cast<float>(step) / steps; };
    const vec3 ridge = normal_at(solid, from, to);
    for (int step = 0; step < steps; ++step) {
        const vec3 inner = glm::mix(face.normal, ridge, share(step));
        const vec3 outer = glm::mix(face.normal, ridge, share(step + 1));
        add_quad(skin, {above(solid, from, inner), above(solid, from, outer), above(solid, to, outer),
                        above(solid, to, inner)});
        for (const vec3 corner : {from, to}) {
            const vec3 peak = normal_at(solid, corner, corner);
            const auto cap = [&](vec3 base, int ring) {
                return above(solid, corner, glm::mix(base, peak, share(ring)));
            };
            for (int ring = 1; ring < steps; ++ring) {
                add_quad(skin, {cap(inner, ring - 1), cap(outer, ring - 1), cap(outer, ring), cap(inner, ring)});
            }
            skin.push_back({cap(inner, steps - 1), cap(outer, steps - 1), cap(inner, steps)});
        }
    }
}

Skin cover(const Solid& solid) {
    Skin skin;
    for (const Face& face : solid.faces) {
        vec3 from = face.corners.back();
        for (const vec3& to : face.corners) {
            skin.push_back(
                {{{face.middle, face.normal}, above(solid, from, face.normal), above(solid, to, face.normal)}});
            add_edge(skin, solid, face, from, to);
            from = to;
        }
    }
    return skin;
}

}  // namespace

const Skin& skin_of(Shape shape) {
    static const Skin d6 = cover(solid_of(Shape::d6));
    static const Skin d10 = cover(solid_of(Shape::d10));
    static const Skin d12 = cover(solid_of(Shape::d12));
    return shape == Shape::d6 ? d6 : shape == Shape::d10 ? d10 : d12;
}

}  // namespace hanpan::dice
