#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/core/terms.hpp"

namespace hanpan {

/// The chances once the game is over: the winners share it, and in a draw everybody does.
Chances chances_of(const Outcome& outcome, int seats);

/// Checks chances against how the games ended: of the seats that were given about 70%, about 70% should have won.
class Calibration {
public:
    /// The chances that fell in one tenth of the range. Whole numbers, so that the order of the games changes nothing.
    struct Tenth {
        std::int64_t count = 0;
        std::int64_t said_millionths = 0;
        std::int64_t won_millionths = 0;

        /// Means, from 0 to 1.
        double said() const;
        double won() const;
    };

    /// `said` holds the chances at any number of moments of one game.
    void add_game(std::span<const Chances> said, const Outcome& outcome);
    Calibration& operator+=(const Calibration& other);

    const std::array<Tenth, 10>& tenths() const { return tenths_; }
    /// The widest gap between what was said and what was won in any tenth, from 0 to 1.
    double worst_gap() const;

private:
    std::array<Tenth, 10> tenths_{};
};

}  // namespace hanpan
