#include "engine/core/network.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "engine/core/reading.hpp"

namespace hanpan {

Network Network::read(std::string_view name) {
    return read_rules_data<Network>(name);
}

Network::Layer Network::units(const Features& features) const {
    if (features.count() != by_feature.size()) throw std::logic_error("the features have changed: run bots-train");
    Layer sums = bias;
    for (const auto [place, value] : features.entries()) {
        const float* weights = by_feature[place].data();
        // Unrolled, the sums stay in registers.
#pragma GCC unroll 48
        for (std::size_t unit = 0; unit < width; ++unit) sums[unit] += weights[unit] * value;
    }
    for (float& sum : sums) sum = std::max(sum, 0.F);
    return sums;
}

double Network::chance(const Layer& units) const {
    // Only the end of the game is certain, however odd a position is.
    constexpr double surest = 25;
    const double odds = std::inner_product(units.begin(), units.end(), output.begin(), 0.F);
    return 1 / (1 + std::exp(-std::clamp(odds, -surest, surest)));
}

}  // namespace hanpan
