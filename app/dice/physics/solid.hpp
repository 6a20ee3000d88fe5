#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "app/dice/shape.hpp"

// Lengths are in dice: a D6 is 1 across. The floor is z = 0, with x to the right and y away from the player.
namespace hanpan::dice {

inline constexpr glm::vec3 skyward{0, 0, 1};

struct Face {
    glm::vec3 normal;
    glm::vec3 up;                    ///< Towards the top of the face's number.
    glm::vec3 middle;                ///< Of the largest circle that fits the face, on the die's surface.
    float room = 0;                  ///< That circle's radius.
    std::vector<glm::vec3> corners;  ///< Of the core, anticlockwise from outside.

    glm::vec3 right() const { return glm::cross(up, normal); }
};

/// A die's body: every point within `rounding` of a sharp core. The physics and the drawing share it, so the edges
/// that look soft also roll softly.
struct Solid {
    std::vector<glm::vec3> corners;
    std::vector<Face> faces;  ///< In the order of their numbers.
    float rounding = 0;
    float radius = 0;    ///< Of the sphere around it.
    int ways_round = 1;  ///< In how many ways it fills the same space with the same face on top.

    /// The number of the face that is most nearly on top when the die is turned by `turn`.
    int top_number(glm::quat turn) const;

    /// Throws std::out_of_range if there is no such face.
    const Face& face(int number) const { return faces.at(number - 1); }

    /// The symmetry which, applied before `turn`, puts `number` on top and as nearly upright as it can be.
    glm::quat symmetry_showing(int number, glm::quat turn) const;
};

const Solid& solid_of(Shape shape);

}  // namespace hanpan::dice
