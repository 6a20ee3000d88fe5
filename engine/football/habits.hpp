#pragma once

#include <array>

#include "engine/core/json/description.hpp"
#include "engine/football/cards.hpp"

namespace hanpan::football {

/// How often a coach has shown each card, with older calls fading. Anybody at the table could keep this count.
struct Habits {
    /// When a group's counts add up to this, they are halved.
    static constexpr int memory = 32;

    std::array<std::uint8_t, plays.size()> offense{};
    std::array<std::uint8_t, defense_cards.size()> defense{};

    /// Kicks, kneels and spikes are nobody's habit.
    void note(Card card);
    /// Of a play or a defense.
    int count_of(Card card) const {
        return plays.contains(card) ? offense[plays.place_of(card)] : defense[defense_cards.place_of(card)];
    }

    /// From 0 to 1: the part of the next call that habit alone foretells, card by card. It is nothing for a coach who
    /// varies the calls, and adds up to nearly 1 for one who never does. `cards` is `plays` or `defense_cards`.
    EnumMap<Card, float> foretell(CardGroup cards) const;

    bool operator==(const Habits&) const = default;
    static void describe(auto& self, auto& field) {
        field("offense", self.offense, json::within(0, memory));
        field("defense", self.defense, json::within(0, memory));
    }
};

}  // namespace hanpan::football
