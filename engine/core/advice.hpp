#pragma once

#include <optional>

#include "engine/core/named.hpp"
#include "engine/core/seat.hpp"

namespace hanpan {

/// Why a move is good. Each of a game's motives says which of the other members it fills.
template <Named Motive, class Subject>
struct ReasonOf {
    Motive motive{};
    double figure = 0;
    double instead = 0;  ///< What the figure is to be compared with.
    Subject subject{};
    Seat rival;
};

/// The coach's hint: what a `hard` bot would do, and why.
template <class Action, class Reason>
struct AdviceOf {
    Action action;
    Reason reason;
    double chance = 0;  ///< That the seat, or its team, wins after this action.
};

}  // namespace hanpan
