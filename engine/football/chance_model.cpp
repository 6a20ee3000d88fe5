#include "engine/football/chance_model.hpp"

#include <cmath>
#include <numeric>

#include "engine/core/reading.hpp"

namespace hanpan::football {

ChanceModel::Judgement ChanceModel::judge(const Scouting& scouting) const {
    Wide first{};
    for (const auto& sign : scouting.signs) add_scaled(first, from_signs.at(sign.index), sign.strength);
    rectify(first);
    Narrow second = second_bias;
    for (std::size_t i = 0; i < first.size(); ++i) add_scaled(second, from_first[i], first[i]);
    rectify(second);
    const float lead = std::inner_product(second.begin(), second.end(), to_points.begin(), scouting.rough_lead);
    return {first, second, 1 / (1 + std::exp(-lead * scouting.steepness))};
}

const ChanceModel& chance_model() {
    static const auto model = read_rules_data<ChanceModel>("football/chances.json");
    return model;
}

}  // namespace hanpan::football
