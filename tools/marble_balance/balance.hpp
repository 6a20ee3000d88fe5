#pragma once

#include <array>
#include <cstdint>

#include "engine/marble/victory.hpp"

namespace hanpan::marble {

constexpr int first_fair_round = 8;

/// What the prices are set by. All but `mean_rounds` are percentages of the games played.
struct Balance {
    std::array<double, most_players> wins{};  ///< A shared win is split.
    EnumMap<Way, double> ways;
    double before_limit = 0;
    double too_early = 0;  ///< Ended before `first_fair_round`.
    double mean_rounds = 0;
};

/// Four `normal` bots play with the usual options, and seat 0 goes first.
Balance measure_balance(int games, std::uint64_t seed);

}  // namespace hanpan::marble
