#include "tools/football/training.hpp"

#include <cmath>
#include <numeric>

namespace hanpan::football {
namespace {

/// Calls `visit` with the same weight of each model, for every weight.
void for_each_weight(auto&& visit, ChanceModel& model, auto&... others) {
    const auto visit_row = [&](auto& row, auto&... other_rows) {
        for (std::size_t i = 0; i < row.size(); ++i) visit(row[i], other_rows[i]...);
    };
    for (std::size_t i = 0; i < model.from_signs.size(); ++i) visit_row(model.from_signs[i], others.from_signs[i]...);
    for (std::size_t i = 0; i < model.from_first.size(); ++i) visit_row(model.from_first[i], others.from_first[i]...);
    visit_row(model.second_bias, others.second_bias...);
    visit_row(model.to_points, others.to_points...);
}

ChanceModel blank_model() {
    return {.from_signs = std::vector<ChanceModel::Wide>(scout(State{}).all_signs)};
}

}  // namespace

Training::Training(Dice& dice) : model_(blank_model()), slope_(model_), drift_(model_), spread_(model_) {
    const auto scatter = [&](auto& row, double width) {
        for (float& weight : row) weight = (2 * dice.fraction() - 1) * width;
    };
    for (auto& row : model_.from_signs) scatter(row, 0.15);
    for (auto& row : model_.from_first) scatter(row, 0.3);
    model_.second_bias.fill(0.2F);
    for (std::size_t i = 0; i < model_.to_points.size(); ++i) model_.to_points[i] = i % 2 == 0 ? 1 : -1;
}

void Training::add_slope(const Lesson& lesson) {
    const auto [first, second, chance] = model_.judge(lesson.scouting);
    // Leaving out the steepness gives the early game as much say as the last minute.
    const float error = chance - lesson.chance;
    add_scaled(slope_.to_points, second, error);

    ChanceModel::Narrow at_second{};
    for (std::size_t i = 0; i < second.size(); ++i) at_second[i] = (second[i] > 0) * error * model_.to_points[i];
    add_scaled(slope_.second_bias, at_second, 1);

    ChanceModel::Wide at_first{};
    for (std::size_t i = 0; i < first.size(); ++i) {
        if (first[i] == 0) continue;
        add_scaled(slope_.from_first[i], at_second, first[i]);
        at_first[i] = std::inner_product(at_second.begin(), at_second.end(), model_.from_first[i].begin(), 0.F);
    }
    for (const auto& sign : lesson.scouting.signs) add_scaled(slope_.from_signs[sign.index], at_first, sign.strength);
}

void Training::learn(std::span<const Lesson* const> lessons, float step) {
    // Also keeps the means of a weight with no slope from sinking to the tiny numbers that processors are slow with.
    constexpr float floor = 1e-6F;
    for (const Lesson* lesson : lessons) add_slope(*lesson);
    for_each_weight(
        [&](float& weight, float& slope, float& drift, float& spread) {
            drift += 0.1F * (slope + floor * floor - drift);
            spread += 0.005F * (slope * slope + floor - spread);
            weight -= step * drift / std::sqrt(spread);
            slope = 0;
        },
        model_, slope_, drift_, spread_);
}

}  // namespace hanpan::football
