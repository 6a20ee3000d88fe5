#pragma once

#include <optional>
#include <vector>

#include "engine/core/network.hpp"
#include "engine/marble/marble.hpp"

namespace hanpan::marble {

/// A position in which somebody is about to move, as the network is told it.
Picture picture_of(const State& state);

/// What the search needs to know of marble: a DiceJudge.
struct Judge {
    using Game = Marble;
    const Network& network;

    /// With the weights in assets/marble/.
    static Judge usual();

    static Seat asked(const State& state) { return state.asked(); }
    static bool is_at_rest(const State& state) { return state.phase == Phase::roll; }
    static bool is_move(const Action& action) {
        return std::holds_alternative<Roll>(action) || std::holds_alternative<Travel>(action);
    }
    double estimate(const State& state, Seat seat) const { return network.prospect_of(seat, picture_of(state)); }
    Chances chances(const State& state) const { return network.chances(picture_of(state)); }
    static std::vector<Action> options(const State& state);
    static std::optional<Action> habit(const State& state);
};

/// How many positions a `hard` bot and the coach may look at beyond the move in hand. More wins no more games.
constexpr int search_budget = 500;

/// What a `hard` bot does.
Action searched_choice(const State& view, Dice& whim);

}  // namespace hanpan::marble
