#pragma once

#include <vector>

#include "engine/football/playbook.hpp"

namespace hanpan::football {

/// A snap that was not a kick.
struct Play {
    static constexpr json::Tag tag{"e", "play"};
    Seat seat;
    Card offense{};
    Card defense = Card::four_three;
    InlineVector<std::int8_t, 4> dice;  ///< The two D10s and the two D12s; none for a kneel or a spike.
    Result result{};
    Yards yards;
    Yards from;
    std::optional<Foul> foul;
    bool out_of_bounds = false;
    bool first_down = false;
    bool is_try = false;

    bool was_thrown() const { return dice.full() && plays.contains(offense) && std::max(dice[0], dice[1]) <= duel_die; }
    int duel() const { return dice[0] - dice[1] + playbook().modifier(offense, defense); }
    Pair pair() const { return {dice[2], dice[3]}; }
    const Cell& cell() const { return playbook().chart(offense)[row_of(duel())][column_of(pair())]; }

    bool operator==(const Play&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat, json::within(0, 1));
        field("offense", self.offense);
        field("defense", self.defense);
        field("dice", self.dice, json::within(1, column_die));
        field("result", self.result);
        field("yards", self.yards, json::within(-99, 99));
        field("from", self.from, json::within(1, 99));
        field("foul", self.foul, json::if_set());
        field("out_of_bounds", self.out_of_bounds, json::if_set());
        field("first_down", self.first_down, json::if_set());
        field("try", self.is_try, json::if_set());
    }
};

enum class KickKind : std::uint8_t { kickoff, onside, punt, field_goal, extra_point };
constexpr auto names_of(KickKind) {
    return names("kickoff", "onside", "punt", "field_goal", "extra_point");
}

/// `fielded` by the other side, or `kept` by the side that kicked.
enum class KickResult : std::uint8_t { fielded, touchback, kept, good, missed, blocked };
constexpr auto names_of(KickResult) {
    return names("fielded", "touchback", "kept", "good", "missed", "blocked");
}

struct Kick {
    static constexpr json::Tag tag{"e", "kick"};
    Seat seat;
    KickKind kind{};
    std::optional<Card> defense;
    Pair dice{};
    KickResult result{};
    Yards yards;
    Yards from;

    Card card() const {
        constexpr EnumMap<KickKind, Card> cards{
            {Card::deep, Card::onside, Card::punt, Card::field_goal, Card::extra_point}};
        return cards[kind];
    }

    bool operator==(const Kick&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat, json::within(0, 1));
        field("kind", self.kind);
        field("defense", self.defense, json::if_set());
        field("dice", self.dice, json::within(1, column_die));
        field("result", self.result);
        field("yards", self.yards, json::within(-99, 120));
        field("from", self.from, json::within(1, 99));
    }
};

/// Who came up with a fumble.
struct Recovery {
    static constexpr json::Tag tag{"e", "recovery"};
    Seat seat;
    Pair dice{};
    bool is_turnover = false;

    bool operator==(const Recovery&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat, json::within(0, 1));
        field("dice", self.dice, json::within(1, column_die));
        field("turnover", self.is_turnover);
    }
};

enum class ReturnKind : std::uint8_t { kickoff, punt, interception, loose_ball };
constexpr auto names_of(ReturnKind) {
    return names("kickoff", "punt", "interception", "loose_ball");
}

const Columns<Yards>& return_chart(ReturnKind kind);

struct Return {
    static constexpr json::Tag tag{"e", "return"};
    Seat seat;
    ReturnKind kind{};
    Pair dice{};
    Yards yards;
    Yards from;  ///< From the returning side's goal line; 0 or less is in its end zone.
    bool touchback = false;

    bool operator==(const Return&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat, json::within(0, 1));
        field("kind", self.kind);
        field("dice", self.dice, json::within(1, column_die));
        field("yards", self.yards, json::within(0, 110));
        field("from", self.from, json::within(-10, 99));
        field("touchback", self.touchback, json::if_set());
    }
};

enum class ScoreKind : std::uint8_t { touchdown, field_goal, extra_point, two_point, safety };
constexpr auto names_of(ScoreKind) {
    return names("touchdown", "field_goal", "extra_point", "two_point", "safety");
}

inline constexpr EnumMap<ScoreKind, Points> points_for{{Points{6}, Points{3}, Points{1}, Points{2}, Points{2}}};

struct Score {
    static constexpr json::Tag tag{"e", "score"};
    Seat seat;
    ScoreKind kind{};
    Points points;

    bool operator==(const Score&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat, json::within(0, 1));
        field("kind", self.kind);
        field("points", self.points, json::within(1, 6));
    }
};

struct Timeout {
    static constexpr json::Tag tag{"e", "timeout"};
    Seat seat;
    int left = 0;

    bool operator==(const Timeout&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat, json::within(0, 1));
        field("left", self.left);
    }
};

enum class Notice : std::uint8_t {
    // clang-format off
    turnover_on_downs, going_for_two, two_minute_warning, untimed_down,
    second_quarter, halftime, fourth_quarter, overtime_toss, final_whistle,
    // clang-format on
};
constexpr auto names_of(Notice) {
    return names("turnover_on_downs", "going_for_two", "two_minute_warning", "untimed_down", "second_quarter",
                 "halftime", "fourth_quarter", "overtime_toss", "final_whistle");
}

/// What the referee announces between plays.
struct Announcement {
    static constexpr json::Tag tag{"e", "announcement"};
    Notice notice{};
    std::optional<Seat> seat;  ///< The side that has the ball or is to get it, where that is the news.

    bool operator==(const Announcement&) const = default;
    static void describe(auto& self, auto& field) {
        field("notice", self.notice);
        field("seat", self.seat, json::if_set(json::within(0, 1)));
    }
};

using Event = std::variant<Play, Kick, Recovery, Return, Score, Timeout, Announcement>;
using Events = std::vector<Event>;

/// The two D12s that were thrown for the event, if any were.
inline std::optional<Pair> pair_of(const Event& event) {
    if (const auto* play = std::get_if<Play>(&event); play != nullptr && play->was_thrown()) return play->pair();
    if (const auto* kick = std::get_if<Kick>(&event)) return kick->dice;
    if (const auto* recovery = std::get_if<Recovery>(&event)) return recovery->dice;
    if (const auto* back = std::get_if<Return>(&event)) return back->dice;
    return std::nullopt;
}

}  // namespace hanpan::football
