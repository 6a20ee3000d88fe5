#pragma once

#include <array>
#include <cstdint>

#include "app/cli/commands.hpp"
#include "engine/core/calibration.hpp"

namespace hanpan::cli {

/// What came of some games. Whole numbers only, so that the order in which games end changes nothing.
struct Tally {
    std::int64_t games = 0;
    std::array<std::int64_t, max_seats> wins{};  ///< By player. A shared win counts for each winner.
    std::int64_t draws = 0;
    std::int64_t moves = 0;  ///< Ticks, in a real-time game.
    std::int64_t most_moves = 0;
    Calibration calibration;

    Tally& operator+=(const Tally& other);
};

/// Plays one game to its end, and prints it if `sim` is traced. Only the seed and `number` decide how it goes.
Tally play_game(const Sim& sim, std::int64_t number);

}  // namespace hanpan::cli
