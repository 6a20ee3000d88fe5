#pragma once

#include <array>
#include <vector>

#include "app/dice/physics/solid.hpp"

namespace hanpan::dice {

struct SkinPoint {
    glm::vec3 place;
    glm::vec3 normal;
};

/// The triangles that cover a die: flat faces, and curved strips and caps over its edges and corners.
using Skin = std::vector<std::array<SkinPoint, 3>>;

const Skin& skin_of(Shape shape);

}  // namespace hanpan::dice
