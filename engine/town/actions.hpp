#pragma once

#include <cstdint>
#include <variant>

#include "engine/town/cards.hpp"

namespace hanpan::town {

struct Roll {
    static constexpr json::Tag tag{"a", "roll"};
    int dice = 1;

    bool operator==(const Roll&) const = default;
    static void describe(auto& self, auto& field) { field("dice", self.dice, json::within(1, 2)); }
};

struct Keep {
    static constexpr json::Tag tag{"a", "keep"};
    bool operator==(const Keep&) const = default;
};

/// The Tower's second throw.
struct Reroll : Roll {
    static constexpr json::Tag tag{"a", "reroll"};
};

/// The Pier's two more.
struct Add {
    static constexpr json::Tag tag{"a", "add"};
    bool operator==(const Add&) const = default;
};

/// The Studio's pick.
struct Take {
    static constexpr json::Tag tag{"a", "take"};
    Seat from;

    bool operator==(const Take&) const = default;
    static void describe(auto& self, auto& field) { field("from", self.from); }
};

/// The Exchange's trade.
struct Swap {
    static constexpr json::Tag tag{"a", "swap"};
    Card give{};
    Seat with;
    Card take{};

    bool operator==(const Swap&) const = default;
    static void describe(auto& self, auto& field) {
        field("give", self.give);
        field("with", self.with);
        field("take", self.take);
    }
};

struct Decline {
    static constexpr json::Tag tag{"a", "decline"};
    bool operator==(const Decline&) const = default;
};

struct Buy {
    static constexpr json::Tag tag{"a", "buy"};
    Card card{};

    bool operator==(const Buy&) const = default;
    static void describe(auto& self, auto& field) { field("card", self.card); }
};

struct Build {
    static constexpr json::Tag tag{"a", "build"};
    Landmark landmark{};

    bool operator==(const Build&) const = default;
    static void describe(auto& self, auto& field) { field("landmark", self.landmark); }
};

struct Pass {
    static constexpr json::Tag tag{"a", "pass"};
    bool operator==(const Pass&) const = default;
};

using Action = std::variant<Roll, Keep, Reroll, Add, Take, Swap, Decline, Buy, Build, Pass>;

enum class Refusal : std::uint8_t {
    not_your_turn,
    roll_first,
    already_rolled,
    needs_station,
    not_enough_coins,
    sold_out,
    already_owned,
    illegal,  ///< It is no answer to the question that was put.
};
constexpr auto names_of(Refusal) {
    return names("not_your_turn", "roll_first", "already_rolled", "needs_station", "not_enough_coins", "sold_out",
                 "already_owned", "illegal");
}

}  // namespace hanpan::town
