#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <span>

#include "engine/core/inline_vector.hpp"

namespace hanpan {

constexpr int max_seats = 8;

/// A place at the table, counted from 0.
class Seat {
public:
    constexpr Seat() = default;
    constexpr explicit Seat(int index) : index_(static_cast<std::uint8_t>(index)) {}

    constexpr int index() const { return index_; }
    constexpr Seat next(int seats) const { return Seat{index_ + 1 == seats ? 0 : index_ + 1}; }
    constexpr Seat previous(int seats) const { return Seat{(index_ == 0 ? seats : index_) - 1}; }

    constexpr auto operator<=>(const Seat&) const = default;

private:
    std::uint8_t index_ = 0;
};

/// `for (Seat seat : every_seat(4))`
inline std::span<const Seat> every_seat(int seats) {
    static constexpr std::array<Seat, max_seats> all{Seat{0}, Seat{1}, Seat{2}, Seat{3},
                                                     Seat{4}, Seat{5}, Seat{6}, Seat{7}};
    return std::span(all).first(seats);
}

using Seats = InlineVector<Seat, max_seats>;

/// One value for each seat at the table.
template <class T, std::size_t MostSeats = max_seats>
class PerSeat : public InlineVector<T, MostSeats> {
    using Base = InlineVector<T, MostSeats>;

public:
    using Base::Base;

    constexpr T& operator[](Seat seat) { return Base::operator[](seat.index()); }
    constexpr const T& operator[](Seat seat) const { return Base::operator[](seat.index()); }

    constexpr int count() const { return static_cast<int>(this->size()); }
    constexpr bool has(Seat seat) const { return seat.index() < count(); }
    std::span<const Seat> seats() const { return every_seat(count()); }
};

}  // namespace hanpan
