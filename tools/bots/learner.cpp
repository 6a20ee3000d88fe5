#include "tools/bots/learner.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "engine/core/layers.hpp"
#include "tools/bots/weights_text.hpp"

namespace hanpan::bots {
namespace {

using Wide = Network::Wide;
using Narrow = Network::Narrow;

constexpr std::size_t lessons_per_step = 128;
constexpr float mean_decay = 0.9F;
constexpr float square_decay = 0.999F;
constexpr float least_spread = 1e-3F;

Network zeros(std::size_t features) {
    return {.by_feature = std::vector<Wide>(features)};
}

/// Calls `visit` with the same row of weights from each of the networks, for every row.
void for_each_row(auto&& visit, auto&... networks) {
    const auto visit_rows = [&](auto& first, auto&... others) {
        for (std::size_t row = 0; row < first.size(); ++row) visit(first[row], others[row]...);
    };
    visit_rows(networks.by_feature...);
    visit_rows(networks.by_style...);
    visit_rows(networks.from_own...);
    visit_rows(networks.from_average...);
    visit(networks.second_bias...);
    visit(networks.output...);
}

float dot(const Narrow& one, const Narrow& other) {
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.F);
}

}  // namespace

Network untaught_network(std::size_t features, Dice& dice) {
    Network network = zeros(features);
    const auto scatter = [&](auto& row) {
        for (float& weight : row) weight = (dice.fraction() - 0.5) * 0.25;
    };
    for_each_row(scatter, network);
    for (Wide& bias : network.by_style) bias.fill(0.2F);
    network.second_bias.fill(0.2F);
    return network;
}

std::string to_json(const Network& network) {
    constexpr WeightsText text{.decimals = 4};
    return fmt::format(
        "{{\"by_feature\": {},\n\"by_style\": {},\n\"from_own\": {},\n\"from_average\": {},\n"
        "\"second_bias\": {},\n\"output\": {}}}\n",
        text.rows(network.by_feature), text.rows(network.by_style), text.rows(network.from_own),
        text.rows(network.from_average), text.row(network.second_bias), text.row(network.output));
}

Learner::Learner(Network& network)
    : network_(network), gradient_(zeros(network.by_feature.size())), mean_(gradient_), mean_square_(gradient_) {}

void Learner::learn(std::span<const Lesson> lessons, float rate, Dice& dice) {
    std::vector<std::size_t> order(lessons.size());
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t done = 0; done < order.size(); ++done) {
        std::swap(order[done], order[done + dice.draw(order.size() - done)]);
        add_gradient(lessons[order[done]]);
        if ((done + 1) % lessons_per_step == 0) step(rate);
    }
}

void Learner::add_gradient(const Lesson& lesson) {
    const auto sides = lesson.picture.sides();
    const Network::Judgement judged = network_.judge(lesson.picture, lesson.styles);

    std::array<Narrow, Picture::most_sides> blames{};
    Narrow shared_blame{};
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const Narrow& second = judged.sides[i].second;
        float error = judged.sides[i].chance;
        for (const Seat seat : sides[i].seats) error -= lesson.chances[seat];
        add_scaled(gradient_.output, second, error);
        for (std::size_t unit = 0; unit < second.size(); ++unit) {
            blames[i][unit] = network_.output[unit] * (second[unit] > 0 ? error : 0);
        }
        add_scaled(shared_blame, blames[i], 1);
    }
    add_scaled(gradient_.second_bias, shared_blame, 1);

    Wide through_average{};
    for (std::size_t unit = 0; unit < through_average.size(); ++unit) {
        add_scaled(gradient_.from_average[unit], shared_blame, judged.average[unit]);
        through_average[unit] = dot(network_.from_average[unit], shared_blame) / sides.size();
    }
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const Wide& first = judged.sides[i].first;
        Wide blame{};
        for (std::size_t unit = 0; unit < first.size(); ++unit) {
            add_scaled(gradient_.from_own[unit], blames[i], first[unit]);
            blame[unit] = through_average[unit] + dot(network_.from_own[unit], blames[i]);
        }
        for (std::size_t unit = 0; unit < first.size(); ++unit) blame[unit] = first[unit] > 0 ? blame[unit] : 0;
        const Style style = lesson.styles[sides[i].seats[0].index()];
        add_scaled(gradient_.by_style[static_cast<std::size_t>(style)], blame, 1);
        for (const auto [place, value] : sides[i].features.entries())
            add_scaled(gradient_.by_feature[place], blame, value);
    }
}

void Learner::step(float rate) {
    ++steps_;
    rate *= std::sqrt(1 - std::pow(square_decay, steps_)) / (1 - std::pow(mean_decay, steps_));
    const auto step_row = [rate](auto& weights, auto& gradient, auto& mean, auto& mean_square) {
        for (std::size_t unit = 0; unit < weights.size(); ++unit) {
            // Keeps the means of unused weights from shrinking into subnormal numbers, which are very slow.
            const float slope = gradient[unit] + 1e-12F;
            mean[unit] += (slope - mean[unit]) * (1 - mean_decay);
            mean_square[unit] += (slope * slope - mean_square[unit]) * (1 - square_decay);
            weights[unit] -= rate * mean[unit] / (std::sqrt(mean_square[unit]) + least_spread);
        }
        gradient = {};
    };
    for_each_row(step_row, network_, gradient_, mean_, mean_square_);
}

}  // namespace hanpan::bots
