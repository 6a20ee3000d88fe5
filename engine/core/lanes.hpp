#pragma once

#include <cstddef>

namespace hanpan {

/// Four numbers that are worked on at once, for the loops that g++ would otherwise take one number at a time.
using Lanes = float __attribute__((vector_size(16)));
constexpr std::size_t lanes = sizeof(Lanes) / sizeof(float);

}  // namespace hanpan
