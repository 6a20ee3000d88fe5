#pragma once

#include <compare>

namespace hanpan {

/// A whole number of something, which cannot be mixed up with a number of anything else.
///
///     using Yards = Amount<struct YardsUnit>;
template <class Unit>
class Amount {
public:
    constexpr Amount() = default;
    constexpr explicit Amount(int count) : count_(count) {}

    constexpr int count() const { return count_; }

    constexpr Amount& operator+=(Amount other) { return *this = *this + other; }
    constexpr Amount& operator-=(Amount other) { return *this = *this - other; }
    constexpr Amount operator-() const { return Amount{-count_}; }
    constexpr Amount operator+(Amount other) const { return Amount{count_ + other.count_}; }
    constexpr Amount operator-(Amount other) const { return Amount{count_ - other.count_}; }
    constexpr Amount operator*(int times) const { return Amount{count_ * times}; }
    constexpr Amount operator/(int parts) const { return Amount{count_ / parts}; }

    constexpr auto operator<=>(const Amount&) const = default;

private:
    int count_ = 0;
};

}  // namespace hanpan
