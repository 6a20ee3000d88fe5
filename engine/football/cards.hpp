#pragma once

#include <cstdint>

#include "engine/core/named.hpp"

namespace hanpan::football {

/// Everything that a coach can call. The order matters: each group below is a stretch of this list.
enum class Card : std::uint8_t {
    // clang-format off
    sneak, dive, power, sweep, draw,
    screen, slant, quick_out, curl, cross, corner, post, go, play_action,
    punt, field_goal, kneel, spike,
    four_three, three_four, nickel, dime, man_press, cover_two, run_blitz, zone_blitz, goal_line, prevent,
    deep, onside,
    extra_point, two_point,
    // clang-format on
};
constexpr auto names_of(Card) {
    return names("sneak", "dive", "power", "sweep", "draw", "screen", "slant", "quick_out", "curl", "cross", "corner",
                 "post", "go", "play_action", "punt", "field_goal", "kneel", "spike", "four_three", "three_four",
                 "nickel", "dime", "man_press", "cover_two", "run_blitz", "zone_blitz", "goal_line", "prevent", "deep",
                 "onside", "extra_point", "two_point");
}

struct CardGroup {
    Card first;
    Card last;

    constexpr bool contains(Card card) const { return card >= first && card <= last; }
    constexpr std::size_t size() const { return place_of(last) + 1; }
    constexpr std::size_t place_of(Card card) const {
        return static_cast<std::size_t>(card) - static_cast<std::size_t>(first);
    }
    constexpr const Card* begin() const { return &every<Card>[static_cast<std::size_t>(first)]; }
    constexpr const Card* end() const { return begin() + size(); }
    constexpr Card operator[](std::size_t place) const { return begin()[place]; }
};

inline constexpr CardGroup runs{Card::sneak, Card::draw};
inline constexpr CardGroup passes{Card::screen, Card::play_action};
/// The cards that have a chart.
inline constexpr CardGroup plays{Card::sneak, Card::play_action};
inline constexpr CardGroup fourth_down_kicks{Card::punt, Card::field_goal};
inline constexpr CardGroup offense_cards{Card::sneak, Card::spike};
inline constexpr CardGroup defense_cards{Card::four_three, Card::prevent};
inline constexpr CardGroup kickoff_cards{Card::deep, Card::onside};
inline constexpr CardGroup try_cards{Card::extra_point, Card::two_point};

}  // namespace hanpan::football
