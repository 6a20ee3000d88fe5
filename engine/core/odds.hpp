#pragma once

#include "engine/core/throw.hpp"

namespace hanpan {

/// The chance that two dice show this total.
constexpr float chance_to_throw(int total) {
    const int ways = total <= pips + 1 ? total - 1 : 2 * pips + 1 - total;
    return ways > 0 ? static_cast<float>(ways) / (pips * pips) : 0;
}

}  // namespace hanpan
