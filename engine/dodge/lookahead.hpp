#pragma once

#include "engine/dodge/state.hpp"

namespace hanpan::dodge {

constexpr auto every_input = [] {
    std::array<Input, 18> inputs{};
    for (int i = 0; i < std::ssize(inputs); ++i) {
        inputs[i] = {{static_cast<std::int8_t>(i % 3 - 1), static_cast<std::int8_t>(i / 3 % 3 - 1)}, i >= 9};
    }
    return inputs;
}();

/// Where a bot would like to be if there were no bullets, and how much it minds being elsewhere.
struct Goal {
    Point at;
    int pull = 1;
    Length near_enough;
};

/// A route is a row of legs, each with one input held for this long.
constexpr Tick leg_time = 5;

/// The first input of the safest route towards the goal. It follows every bullet along its true path, those of volleys
/// that are only announced too.
Input first_leg(const State& view, Seat seat, const Goal& goal);

}  // namespace hanpan::dodge
