#pragma once

#include <vector>

#include "engine/core/layers.hpp"
#include "engine/football/scouting.hpp"

namespace hanpan::football {

/// A small neural network that corrects a position's rough lead by some points, for all that it leaves out: the clock,
/// timeouts, and the leads that one kick or one touchdown undoes. tools/football/fit_chances.cpp fits it.
struct ChanceModel {
    using Wide = std::array<float, 48>;
    using Narrow = std::array<float, 16>;

    /// The model's answer, with the steps that led to it.
    struct Judgement {
        Wide first{};
        Narrow second{};
        float chance = 0;  ///< For the side with the ball.
    };

    std::vector<Wide> from_signs;
    std::array<Narrow, Wide{}.size()> from_first{};
    Narrow second_bias{};
    Narrow to_points{};

    Judgement judge(const Scouting& scouting) const;

    static void describe(auto& self, auto& field) {
        field("from_signs", self.from_signs);
        field("from_first", self.from_first);
        field("second_bias", self.second_bias);
        field("to_points", self.to_points);
    }
};

/// The one in assets/football/chances.json.
const ChanceModel& chance_model();

}  // namespace hanpan::football
