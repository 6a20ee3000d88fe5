#pragma once

#include <cstdint>

#include "engine/core/dice.hpp"
#include "engine/core/inline_vector.hpp"
#include "engine/core/json/description.hpp"
#include "engine/core/seat.hpp"

namespace hanpan {

constexpr int pips = 6;

/// The faces of up to two ordinary dice. It is empty until they are thrown.
struct Throw : InlineVector<std::uint8_t, 2> {
    using InlineVector::InlineVector;

    static constexpr json::Rule face = json::within(1, pips);

    static Throw of(int count, Dice& dice) {
        Throw thrown;
        for (int i = 0; i < count; ++i) thrown.push_back(static_cast<std::uint8_t>(dice.roll(pips)));
        return thrown;
    }

    constexpr int total() const {
        int sum = 0;
        for (const int shown : *this) sum += shown;
        return sum;
    }
    constexpr bool is_double() const { return full() && (*this)[0] == (*this)[1]; }
};

/// Somebody threw. A game with more to say of a throw derives its own event from this.
struct Rolled {
    static constexpr json::Tag tag{"e", "roll"};
    Seat seat;
    Throw dice;

    bool operator==(const Rolled&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat);
        field("dice", self.dice, Throw::face);
    }
};

}  // namespace hanpan
