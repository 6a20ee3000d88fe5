#pragma once

namespace hanpan::dice {

/// A kind of die. Its value is the number of its faces, which count from 1.
enum class Shape { d6 = 6, d10 = 10, d12 = 12 };

}  // namespace hanpan::dice
