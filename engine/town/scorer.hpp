#pragma once

#include "engine/review/reviewer_of.hpp"
#include "engine/town/town.hpp"

namespace hanpan::town {

/// The first four are the coins that cards of each colour earned, and `other` those from the Airfield and relief.
enum class Stat : std::uint8_t { red, blue, green, purple, other, paid, spent, coins, cards, landmarks, throws };
constexpr auto names_of(Stat) {
    return names("red", "blue", "green", "purple", "other", "paid", "spent", "coins", "cards", "landmarks", "throws");
}

struct Scorer : PlainScorer<Town> {
    static BoxScore blank(int seats) { return BoxScore::of<Stat>(seats); }
    static void count(BoxScore& box, const State& before, const Events& events);
    static void sum_up(BoxScore& box, const State& state);
    static bool is_mid_throw(const State& state) {
        return state.phase == Phase::settle || state.phase == Phase::studio || state.phase == Phase::exchange;
    }
};

}  // namespace hanpan::town
