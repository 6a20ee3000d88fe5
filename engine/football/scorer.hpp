#pragma once

#include "engine/football/football.hpp"
#include "engine/review/reviewer_of.hpp"

namespace hanpan::football {

/// Counted as the NFL does: passing yards are net of sacks, a kneel is a run, and tries count only as points.
enum class Stat : std::uint8_t {
    // clang-format off
    points, first_downs, yards, passing_yards, completions, rushing_yards, carries, third_downs, fourth_downs,
    turnovers, sacked, flags, flag_yards, punts, field_goals,
    // clang-format on
};
constexpr auto names_of(Stat) {
    return names("points", "first_downs", "yards", "passing_yards", "completions", "rushing_yards", "carries",
                 "third_downs", "fourth_downs", "turnovers", "sacked", "flags", "flag_yards", "punts", "field_goals");
}

struct Scorer : PlainScorer<Football> {
    static BoxScore blank(int seats) { return BoxScore::of<Stat>(seats); }
    static void count(BoxScore& box, const State& before, const Events& events);
    static void sum_up(BoxScore& box, const State& state);
    /// The picks were secret until the events named them.
    static std::optional<Chances> expected(const State& before, const Events& events, const State& after);
};

}  // namespace hanpan::football
