#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

/// The arithmetic that the neural networks share.
namespace hanpan {

/// Adds `times` each of `weights` to `sums`.
template <std::size_t Size>
void add_scaled(std::array<float, Size>& sums, const std::array<float, Size>& weights, float times) {
    // The copy tells the compiler that the two do not overlap, so that it adds several at a time.
    const auto addends = weights;
#pragma GCC unroll 64
    for (std::size_t i = 0; i < Size; ++i) sums[i] += times * addends[i];
}

template <std::size_t Size>
void rectify(std::array<float, Size>& units) {
    for (float& unit : units) unit = std::max(unit, 0.F);
}

}  // namespace hanpan
