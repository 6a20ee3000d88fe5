#pragma once

#include "engine/marble/marble.hpp"
#include "engine/review/reviewer_of.hpp"

namespace hanpan::marble {

/// From `wages` to `other` are all the coins that came and went; `other` is what the rest of them came to.
enum class Stat : std::uint8_t {
    // clang-format off
    worth, coins, tiles, wages, tolls_taken, tolls_paid, built, other, takeovers, taken_over, fate_cards, stranded,
    // clang-format on
};
constexpr auto names_of(Stat) {
    return names("worth", "coins", "tiles", "wages", "tolls_taken", "tolls_paid", "built", "other", "takeovers",
                 "taken_over", "fate_cards", "stranded");
}

struct Scorer : PlainScorer<Marble> {
    static BoxScore blank(int seats) { return BoxScore::of<Stat>(seats); }
    static void count(BoxScore& box, const State& before, const Events& events);
    static void sum_up(BoxScore& box, const State& state);
    static bool is_mid_throw(const State& state) { return state.phase != Phase::roll && state.phase != Phase::over; }
    static bool are_partners(const State& state, Seat one, Seat other) { return state.partner(one) == other; }
};

}  // namespace hanpan::marble
