#include "tools/bots/learner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <numeric>

namespace hanpan::bots {
namespace {

using Layer = Network::Layer;

constexpr std::size_t lessons_per_step = 128;
constexpr float mean_decay = 0.9F;
constexpr float square_decay = 0.999F;

Network zeros(std::size_t features) {
    return {.by_feature = std::vector<Layer>(features)};
}

void step_layer(Layer& weights, Layer& gradient, Layer& mean, Layer& mean_square, float rate) {
    constexpr float least_spread = 1e-3F;
    for (std::size_t unit = 0; unit < Network::width; ++unit) {
        // Keeps the means of unused weights from shrinking into subnormal numbers, which are very slow.
        const float slope = gradient[unit] + 1e-12F;
        mean[unit] += (slope - mean[unit]) * (1 - mean_decay);
        mean_square[unit] += (slope * slope - mean_square[unit]) * (1 - square_decay);
        weights[unit] -= rate * mean[unit] / (std::sqrt(mean_square[unit]) + least_spread);
    }
    gradient = {};
}

std::string row_of(const Layer& layer) {
    return fmt::format("[{:.4f}]", fmt::join(layer, ","));
}

}  // namespace

Network untaught_network(std::size_t features, Dice& dice) {
    Network network = zeros(features);
    const auto scatter = [&](Layer& layer) {
        for (float& weight : layer) weight = (dice.fraction() - 0.5) * 0.3;
    };
    for (Layer& layer : network.by_feature) scatter(layer);
    scatter(network.output);
    network.bias.fill(0.2F);
    return network;
}

std::string to_json(const Network& network) {
    std::vector<std::string> rows;
    rows.reserve(network.by_feature.size());
    for (const Layer& layer : network.by_feature) rows.push_back(row_of(layer));
    return fmt::format("{{\"bias\": {},\n\"output\": {},\n\"by_feature\": [\n{}\n]}}\n", row_of(network.bias),
                       row_of(network.output), fmt::join(rows, ",\n"));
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
    const Layer units = network_.units(lesson.features);
    const float error = network_.chance(units) - lesson.chance;
    Layer blame{};
    for (std::size_t unit = 0; unit < Network::width; ++unit) {
        blame[unit] = units[unit] > 0 ? error * network_.output[unit] : 0;
    }
    add_to(gradient_.output, units, error);
    add_to(gradient_.bias, blame, 1);
    for (const auto [place, value] : lesson.features.entries()) add_to(gradient_.by_feature[place], blame, value);
}

void Learner::step(float rate) {
    ++steps_;
    rate *= std::sqrt(1 - std::pow(square_decay, steps_)) / (1 - std::pow(mean_decay, steps_));
    for (std::size_t place = 0; place < network_.by_feature.size(); ++place) {
        step_layer(network_.by_feature[place], gradient_.by_feature[place], mean_.by_feature[place],
                   mean_square_.by_feature[place], rate);
    }
    step_layer(network_.bias, gradient_.bias, mean_.bias, mean_square_.bias, rate);
    step_layer(network_.output, gradient_.output, mean_.output, mean_square_.output, rate);
}

}  // namespace hanpan::bots
