#pragma once

#include <array>
#include <cstdint>

#include "engine/core/json/description.hpp"
#include "engine/core/named.hpp"
#include "engine/core/seat.hpp"

/// The few words that every game and every layer share.
namespace hanpan {

/// How well a bot plays. `random` picks evenly among the legal actions.
enum class Level : std::uint8_t { random, easy, normal, hard };
constexpr auto names_of(Level) {
    return names("random", "easy", "normal", "hard");
}

/// Each seat's chance to win, from 0 to 1. A draw counts as an equal share for every seat.
using Chances = PerSeat<float>;

/// A draw, and the end of a game played together, have no winners.
struct Outcome {
    Seats winners;

    bool operator==(const Outcome&) const = default;
    static void describe(auto& self, auto& field) { field("winners", self.winners); }
};

/// What a player holds down in a real-time game.
struct Input {
    std::array<std::int8_t, 2> move{};  ///< Right and down: each -1, 0 or 1.
    bool slow = false;

    bool operator==(const Input&) const = default;
    static void describe(auto& self, auto& field) {
        field("move", self.move, json::within(-1, 1));
        field("slow", self.slow, json::if_set());
    }
};

}  // namespace hanpan
