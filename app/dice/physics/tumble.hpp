#pragma once

#include <optional>
#include <vector>

#include "app/dice/physics/solid.hpp"
#include "engine/core/dice.hpp"

namespace hanpan::dice {

struct Pose {
    glm::vec3 place;
    glm::quat turn;
};

/// A die hitting the floor.
struct Knock {
    float time = 0;
    float strength = 0;  ///< Up to 1, for the first fall.
};

/// The recording of one die on an open floor, from the hand to rest.
struct Tumble {
    static constexpr float step = 1.0F / 180;

    std::vector<Pose> poses;    ///< One for each step.
    std::vector<Knock> knocks;  ///< At least two.

    float seconds() const { return step * static_cast<float>(poses.size() - 1); }

    /// Between the steps too. Before the start it is in the hand, and after the end at rest.
    Pose at(float time) const;
};

/// From `low` to `high`.
inline float between(Dice& chance, float low, float high) {
    return low + (high - low) * static_cast<float>(chance.fraction());
}

/// Tosses a die leftwards at `speed` and lets Bullet roll it. Nothing, unless it tumbles, bounces and lies flat
/// within `most_seconds`.
std::optional<Tumble> toss(const Solid& solid, float speed, float most_seconds, Dice& chance);

}  // namespace hanpan::dice
