#pragma once

#include "engine/town/actions.hpp"
#include "engine/town/forecast.hpp"

namespace hanpan::town {

/// Prices what the thrower might add to their town: the income that it brings in the rounds that the game has left,
/// less what it costs.
class Planner {
public:
    explicit Planner(const State& state);

    double operator()(Buy buy) const;
    double operator()(Build build) const;
    double operator()(Pass) const;
    double operator()(Swap swap) const;

private:
    double gain(const State& after) const;

    State usual_;  ///< The position with purses as they tend to be, since a card acts on many turns to come.
    double income_;
    double rounds_left_;
    bool is_short_of_turns_ = false;  ///< Coins come faster than landmarks can be built, at one a turn.
};

}  // namespace hanpan::town
