#pragma once

#include <span>

#include "engine/core/dice.hpp"
#include "engine/football/chance_model.hpp"

namespace hanpan::football {

/// A position, and the chance that the side with the ball should be given there.
struct Lesson {
    Scouting scouting;
    float chance = 0;
};

/// Fits a chance model by gradient descent, with the step sizes of the Adam method.
class Training {
public:
    explicit Training(Dice& dice);

    const ChanceModel& model() const { return model_; }

    /// One step down the slope of the lessons' error.
    void learn(std::span<const Lesson* const> lessons, float step);

private:
    void add_slope(const Lesson& lesson);

    ChanceModel model_;
    // For each weight: the slope of this step, and running means of the slope and of its square.
    ChanceModel slope_;
    ChanceModel drift_;
    ChanceModel spread_;
};

}  // namespace hanpan::football
