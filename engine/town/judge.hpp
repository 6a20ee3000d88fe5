#pragma once

#include <optional>
#include <vector>

#include "engine/core/network.hpp"
#include "engine/town/town.hpp"

namespace hanpan::town {

/// A position in which somebody is about to throw, as the network is told it.
Picture picture_of(const State& state);

/// What the search needs to know of the town: a DiceJudge.
struct Judge {
    using Game = Town;
    const Network& network;

    /// With the weights in assets/town/.
    static Judge of(const State& state);

    static Seat asked(const State& state) { return state.turn; }
    static bool is_at_rest(const State& state) { return state.phase == Phase::roll; }
    static bool is_move(const Action& action) { return std::holds_alternative<Roll>(action); }
    double estimate(const State& state, Seat seat) const { return network.prospect_of(seat, picture_of(state)); }
    Chances chances(const State& state) const { return network.chances(picture_of(state)); }
    std::vector<Action> options(const State& state) const;
    static std::optional<Action> habit(const State& state);
};

/// How many positions a `hard` bot and the coach may look at beyond the move in hand.
constexpr int search_budget = 2000;

/// What a `hard` bot does.
Action searched_choice(const State& view, Dice& whim);

}  // namespace hanpan::town
