#include "app/dice/physics/solid.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>
#include <utility>

namespace hanpan::dice {
namespace {

using glm::vec3;

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// Where a face looks, and a direction that its number's top leans towards.
struct Facing {
    vec3 normal;
    vec3 top;
};

/// A kite's circle is centred where the bisector of a side corner crosses its axis. So is a square's.
vec3 middle_of(const std::vector<vec3>& corners) {
    if (corners.size() == 4) {
        const float first_side = glm::distance(corners[0], corners[1]);
        const float second_side = glm::distance(corners[1], corners[2]);
        return glm::mix(corners[0], corners[2], first_side / (first_side + second_side));
    }
    vec3 sum{0};
    for (const vec3& corner : corners) sum += corner;
    return sum / static_cast<float>(corners.size());
}

Face face_of(const Solid& solid, Facing facing) {
    constexpr float hair = 1e-3F;
    Face face{.normal = glm::normalize(facing.normal)};
    face.up = glm::normalize(facing.top - face.normal * glm::dot(facing.top, face.normal));

    const auto height = [&](vec3 corner) { return glm::dot(corner, face.normal); };
    const float plane = height(std::ranges::max(solid.corners, {}, height));
    for (const vec3& corner : solid.corners) {
        if (height(corner) > plane - hair) face.corners.push_back(corner);
    }
    std::ranges::sort(face.corners, {}, [&](vec3 corner) {
        const float from_up = std::atan2(-glm::dot(corner, face.right()), glm::dot(corner, face.up));
        return from_up < -hair ? from_up + full_turn : from_up;
    });

    const vec3 middle = middle_of(face.corners);
    face.room = glm::length(glm::cross(middle - face.corners[0], glm::normalize(face.corners[1] - face.corners[0])));
    face.middle = middle + face.normal * solid.rounding;
    return face;
}

/// `low_faces` are the lower half of the numbers. Each has the number opposite that makes the same sum.
Solid finished(Solid solid, const std::vector<Facing>& low_faces) {
    for (const Facing& facing : low_faces) solid.faces.push_back(face_of(solid, facing));
    for (const Facing& facing : std::views::reverse(low_faces)) {
        solid.faces.push_back(face_of(solid, {-facing.normal, -facing.top}));
    }
    for (const vec3& corner : solid.corners) {
        solid.radius = std::max(solid.radius, glm::length(corner) + solid.rounding);
    }
    return solid;
}

std::vector<vec3> cube_corners(float half) {
    std::vector<vec3> corners;
    for (const float x : {-half, half}) {
        for (const float y : {-half, half}) {
            for (const float z : {-half, half}) corners.emplace_back(x, y, z);
        }
    }
    return corners;
}

Solid cube() {
    constexpr float rounding = 0.13F;
    return finished({.corners = cube_corners(0.5F - rounding), .rounding = rounding, .ways_round = 4},
                    {{{1, 0, 0}, {0, 1, 0}}, {{0, 1, 0}, {0, 0, 1}}, {{0, 0, 1}, {1, 0, 0}}});
}

/// Two tips and a zigzag belt of ten corners. The odd numbers meet at one tip and the even ones at the other.
Solid trapezohedron() {
    constexpr float belt_radius = 0.68F;
    constexpr vec3 tip{0, 0, 0.68F};
    const float step = full_turn / 10;
    const float zigzag = tip.z * (1 - std::cos(step)) / (1 + std::cos(step));  // Any other would bend the kites.
    const auto belt = [&](int i) {
        return vec3{belt_radius * std::cos(step * i), belt_radius * std::sin(step * i), i % 2 == 0 ? -zigzag : zigzag};
    };

    Solid solid{.corners = {tip, -tip}, .rounding = 0.045F};
    for (int i = 0; i < 10; ++i) solid.corners.push_back(belt(i));
    std::vector<Facing> low_faces;
    for (const int tail : {0, 1, 4, 7, 8}) {
        const float side = tail % 2 == 0 ? 1 : -1;
        low_faces.push_back({side * glm::cross(belt(tail - 1) - side * tip, belt(tail + 1) - side * tip), side * tip});
    }
    return finished(std::move(solid), low_faces);
}

Solid dodecahedron() {
    constexpr float phi = std::numbers::phi_v<float>;
    constexpr float half = 0.375F;
    Solid solid{.corners = cube_corners(half), .rounding = 0.05F, .ways_round = 5};
    for (const float far : {-half * phi, half * phi}) {
        for (const float near : {-half / phi, half / phi}) {
            solid.corners.insert(solid.corners.end(), {{0, near, far}, {near, far, 0}, {far, 0, near}});
        }
    }
    return finished(std::move(solid), {{{0, phi, 1}, {0, 0, 1}},
                                       {{0, -phi, 1}, {0, 0, 1}},
                                       {{1, 0, -phi}, {1, 0, 0}},
                                       {{-1, 0, -phi}, {-1, 0, 0}},
                                       {{phi, 1, 0}, {0, 1, 0}},
                                       {{-phi, 1, 0}, {0, 1, 0}}});
}

glm::quat frame_of(const Face& face) {
    return glm::quat_cast(glm::mat3{face.right(), face.up, face.normal});
}

}  // namespace

int Solid::top_number(glm::quat turn) const {
    const auto top = std::ranges::max_element(faces, {}, [&](const Face& side) { return (turn * side.normal).z; });
    return static_cast<int>(top - faces.begin()) + 1;
}

glm::quat Solid::symmetry_showing(int number, glm::quat turn) const {
    const Face& wanted = face(number);
    const glm::quat top = frame_of(face(top_number(turn)));
    std::vector<glm::quat> symmetries;
    symmetries.reserve(ways_round);
    for (int way = 0; way < ways_round; ++way) {
        symmetries.push_back(top * glm::angleAxis(full_turn * way / ways_round, skyward) *
                             glm::conjugate(frame_of(wanted)));
    }
    return std::ranges::max(symmetries, {}, [&](glm::quat symmetry) { return (turn * symmetry * wanted.up).y; });
}

const Solid& solid_of(Shape shape) {
    static const Solid d6 = cube();
    static const Solid d10 = trapezohedron();
    static const Solid d12 = dodecahedron();
    return shape == Shape::d6 ? d6 : shape == Shape::d10 ? d10 : d12;
}

}  // namespace hanpan::dice
