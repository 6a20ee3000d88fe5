#pragma once

#include <array>

#include "engine/football/state.hpp"

/// The cards and charts of assets/football/.
namespace hanpan::football {

inline constexpr int duel_die = 10;
inline constexpr int column_die = 12;

/// The two D12s, whose sum picks a column of any chart.
using Pair = std::array<std::int8_t, 2>;
inline constexpr int lowest_sum = 2;
inline constexpr int columns = 2 * column_die - 1;

constexpr int sum_of(Pair dice) {
    return dice[0] + dice[1];
}

constexpr int column_of(Pair dice) {
    return sum_of(dice) - lowest_sum;
}

template <class T>
using Columns = std::array<T, columns>;

/// How the duel went for the offense.
enum class Row : std::uint8_t { stuffed, covered, even, open, wide_open };
constexpr auto names_of(Row) {
    return names("stuffed", "covered", "even", "open", "wide_open");
}

/// The least duel that reaches each row after the first.
inline constexpr std::array<int, 4> row_starts{-4, -1, 2, 5};

/// `duel` is the offense's D10, less the defense's, plus the modifier.
constexpr Row row_of(int duel) {
    int row = 0;
    for (int start : row_starts) row += duel >= start ? 1 : 0;
    return static_cast<Row>(row);
}

enum class Result : std::uint8_t { run, complete, incomplete, sack, interception, fumble, flag, kneel, spike };
constexpr auto names_of(Result) {
    return names("run", "complete", "incomplete", "sack", "interception", "fumble", "flag", "kneel", "spike");
}

enum class Foul : std::uint8_t { false_start, holding, offside, illegal_contact, interference, face_mask };
constexpr auto names_of(Foul) {
    return names("false_start", "holding", "offside", "illegal_contact", "interference", "face_mask");
}

struct Penalty {
    Yards yards;  ///< For the offense: its own fouls are below zero.
    bool gives_first_down = false;

    bool is_on_defense() const { return yards > Yards{}; }
    /// How far the ball moves from a spot: never more than half the distance to the offender's goal.
    Yards walked_from(Yards ball) const { return std::clamp(yards, -(ball / 2), from_other_end(ball) / 2); }

    bool operator==(const Penalty&) const = default;
    static void describe(auto& self, auto& field) {
        field("yards", self.yards);
        field("first_down", self.gives_first_down, json::or_default());
    }
};

struct Cell {
    Result result = Result::run;
    Yards yards;  ///< Gained or lost; for a turnover, where the ball is caught or comes loose.
    bool out_of_bounds = false;
    std::optional<Foul> foul;

    /// Whether the offense ends the play holding the ball, `yards` from where it began.
    bool is_carry() const { return result == Result::run || result == Result::complete || result == Result::sack; }
    bool stops_clock() const {
        return out_of_bounds || result == Result::incomplete || result == Result::interception ||
               result == Result::flag || result == Result::spike;
    }

    bool operator==(const Cell&) const = default;
};

using Chart = EnumMap<Row, Columns<Cell>>;

enum class Family : std::uint8_t {
    // clang-format off
    inside_run, outside_run, short_pass, medium_pass, deep_pass, kick, clock, two_point,
    base, coverage, blitz, special,
    // clang-format on
};
constexpr auto names_of(Family) {
    return names("inside_run", "outside_run", "short_pass", "medium_pass", "deep_pass", "kick", "clock", "two_point",
                 "base", "coverage", "blitz", "special");
}

struct Defense {
    std::array<int, plays.size()> modifiers{};
    int blocks_up_to = 0;  ///< A kick whose dice add up to no more than this is blocked.
    Yards return_bonus;

    bool operator==(const Defense&) const = default;
    static void describe(auto& self, auto& field) {
        field("modifiers", self.modifiers, json::within(-4, 4));
        field("blocks_up_to", self.blocks_up_to);
        field("return_bonus", self.return_bonus);
    }
};

/// The further throws, each of two D12s.
struct KickCharts {
    Columns<Yards> kickoff, onside, punt;
    Columns<Yards> field_goal;  ///< The longest kick that is good.
    Columns<Yards> kickoff_return, punt_return, interception_return, fumble_return;
    int onside_kept_from = 0;
    int fumble_kept_from = 0;

    static void describe(auto& self, auto& field) {
        field("kickoff", self.kickoff);
        field("onside", self.onside);
        field("punt", self.punt);
        field("field_goal", self.field_goal);
        field("kickoff_return", self.kickoff_return);
        field("punt_return", self.punt_return);
        field("interception_return", self.interception_return);
        field("fumble_return", self.fumble_return);
        field("onside_kept_from", self.onside_kept_from);
        field("fumble_kept_from", self.fumble_kept_from);
    }
};

struct Playbook {
    EnumMap<Card, Family> families;
    EnumMap<Card, Defense> defenses;
    EnumMap<Foul, Penalty> penalties;
    std::array<Chart, plays.size()> charts;
    KickCharts kicks;

    const Chart& chart(Card play) const { return charts[plays.place_of(play)]; }
    int modifier(Card play, Card defense) const { return defenses[defense].modifiers[plays.place_of(play)]; }

    static void describe(auto& self, auto& field) {
        field("families", self.families);
        field("defenses", self.defenses);
        field("penalties", self.penalties);
    }
};

const Playbook& playbook();

/// A field goal is kicked from this far behind the ball, at posts ten yards behind the goal line.
inline constexpr Yards holder_depth{7};
inline constexpr Yards extra_point_spot{85};

constexpr Yards field_goal_length(Yards ball) {
    return from_other_end(ball) + holder_depth + Yards{10};
}

/// Where the other side takes over after a missed field goal.
constexpr Yards spot_after_miss(Yards ball) {
    return std::clamp(from_other_end(ball - holder_depth), touchback_spot, Yards{99});
}

}  // namespace hanpan::football
