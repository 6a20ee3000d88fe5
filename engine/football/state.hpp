#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <variant>

#include "engine/core/amount.hpp"
#include "engine/core/json/description.hpp"
#include "engine/core/seat.hpp"
#include "engine/football/habits.hpp"

namespace hanpan::football {

using Yards = Amount<struct YardsUnit>;
using Seconds = Amount<struct SecondsUnit>;
using Points = Amount<struct PointsUnit>;

/// A spot on the field is its distance from a side's own goal line, so this is the goal line that it attacks.
inline constexpr Yards goal_line{100};
inline constexpr Yards kickoff_spot{35};
inline constexpr Yards touchback_spot{20};
inline constexpr Yards two_point_spot{98};
inline constexpr Yards yards_for_first_down{10};
inline constexpr int last_down = 4;
inline constexpr int overtime = 5;
inline constexpr int timeouts_per_half = 3;

/// The same spot, as the other side counts it.
constexpr Yards from_other_end(Yards spot) {
    return goal_line - spot;
}

constexpr Seat rival_of(Seat seat) {
    return seat.next(2);
}

template <class T>
using PerSide = PerSeat<T, 2>;

enum class Phase : std::uint8_t { kickoff, play, try_choice, two_point, over };
constexpr auto names_of(Phase) {
    return names("kickoff", "play", "try", "two_point", "over");
}

struct State {
    Phase phase = Phase::kickoff;
    int quarter = 1;
    Seconds clock;
    Seconds huddle;  ///< What runs off the clock before the next snap: nothing while the clock is stopped.
    PerSide<Points> score{Points{}, Points{}};
    PerSide<std::int8_t> timeouts{timeouts_per_half, timeouts_per_half};
    PerSide<bool> picked{false, false};
    PerSide<std::optional<Card>> pick{std::nullopt, std::nullopt};  ///< The game's only secret.
    Seat offense;
    Yards ball = kickoff_spot;
    int down = 1;
    Yards to_go = yards_for_first_down;
    PerSide<bool> timed_out{false, false};  ///< Who has taken a timeout since the last snap.
    PerSide<bool> had_ball{false, false};   ///< Whose first possession of overtime is over.
    Seat kicked_first;
    int minutes = 0;
    PerSide<Habits> habits{Habits{}, Habits{}};

    Seat defense() const { return rival_of(offense); }
    Points lead_of(Seat seat) const { return score[seat] - score[rival_of(seat)]; }
    Yards to_goal() const { return goal_line - ball; }
    /// What a first down or a touchdown takes, whichever is nearer.
    Yards to_gain() const { return std::min(to_go, to_goal()); }
    bool is_goal_to_go() const { return to_go >= to_goal(); }
    /// Whether both coaches pick a card.
    bool is_snap() const { return phase == Phase::play || phase == Phase::two_point; }
    bool quarter_ends_half() const { return quarter != 1 && quarter != 3; }

    bool operator==(const State&) const = default;
    static void describe(auto& self, auto& field) {
        field("phase", self.phase);
        field("quarter", self.quarter, json::within(1, overtime));
        field("clock", self.clock, json::within(0, 900));
        field("huddle", self.huddle, json::within(0, 40));
        field("score", self.score, json::within(0, 9999));
        field("timeouts", self.timeouts, json::within(0, timeouts_per_half));
        field("picked", self.picked);
        field("pick", self.pick);
        field("offense", self.offense, json::within(0, 1));
        field("ball", self.ball, json::within(1, 99));
        field("down", self.down, json::within(1, last_down));
        field("to_go", self.to_go, json::within(1, 99));
        field("timed_out", self.timed_out);
        field("had_ball", self.had_ball);
        field("kicked_first", self.kicked_first, json::within(0, 1));
        field("minutes", self.minutes, json::within(3, 15));
        field("habits", self.habits, json::or_default());
    }
};

/// The cards that a seat picks from when it is asked.
inline CardGroup cards_for(const State& state, Seat seat) {
    if (state.phase == Phase::kickoff) return kickoff_cards;
    if (state.phase == Phase::try_choice) return try_cards;
    if (seat != state.offense) return defense_cards;
    return state.phase == Phase::two_point ? plays : offense_cards;
}

struct Call {
    static constexpr json::Tag tag{"a", "call"};
    Card card{};

    bool operator==(const Call&) const = default;
    static void describe(auto& self, auto& field) { field("card", self.card); }
};

struct CallTimeout {
    static constexpr json::Tag tag{"a", "timeout"};

    bool operator==(const CallTimeout&) const = default;
};

using Action = std::variant<Call, CallTimeout>;

enum class Refusal : std::uint8_t { not_your_turn, wrong_card, no_timeouts, no_timeout_now };
constexpr auto names_of(Refusal) {
    return names("not_your_turn", "wrong_card", "no_timeouts", "no_timeout_now");
}

}  // namespace hanpan::football
