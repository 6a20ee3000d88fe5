#pragma once

#include "engine/football/state.hpp"

namespace hanpan::football {

/// A position as the side with the ball sees it, in the form that the chance model reads.
struct Scouting {
    /// One of `all_signs` things that may be true of a position, and how strongly.
    struct Sign {
        int index = 0;
        float strength = 0;
    };

    InlineVector<Sign, 32> signs;
    int all_signs = 0;
    float rough_lead = 0;  ///< The lead, with the points that the ball is usually worth from here.
    float steepness = 0;   ///< What a point of lead adds to the log of the odds. It rises as time runs out.
};

/// The game must not be over.
Scouting scout(const State& state);

}  // namespace hanpan::football
