#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "app/dice/physics/tumble.hpp"

namespace hanpan::dice {

/// The part of the floor that dice may land on, centred on the origin.
struct Floor {
    float width = 0;
    float depth = 0;
};

/// A die, and the number that it must show.
struct Wanted {
    Shape shape = Shape::d6;
    int number = 1;
};

/// One die's part in a throw. Times are seconds from the start of the throw.
struct Flight {
    Shape shape = Shape::d6;
    Tumble tumble;
    float leaves = 0;
    float rests = 0;

    Pose at(float time) const { return tumble.at((time - leaves) * tempo()); }
    std::vector<Knock> knocks() const;

    /// How far into its pop the die is: 0, rising to 1 just after it has come to rest, and 0 again.
    float pop(float time) const;

    /// The recording is played this much faster than it was made, to end on the die's beat.
    float tempo() const { return tumble.seconds() / (rests - leaves); }
};

struct Throw {
    /// Until the last pop is over.
    static constexpr float seconds = 1.3F;
    static constexpr std::size_t most_dice = 6;

    Floor floor;
    std::vector<Flight> flights;  ///< From the left, which is also the order in which they come to rest.
};

/// Simulates a throw to its end. The seed alone decides how the dice move; their numbers only decide which face is
/// painted where. A floor too small for the dice is enlarged, keeping its proportions.
/// Throws std::out_of_range if a die has no such number, and std::invalid_argument for too many dice or no floor.
Throw throw_dice(std::span<const Wanted> dice, Floor floor, std::uint64_t seed);

}  // namespace hanpan::dice
