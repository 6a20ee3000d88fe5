#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "net/table/round.hpp"
#include "net/wire/requests.hpp"

namespace hanpan::net {

/// A match of questions and answers.
class TurnRound final : public Round {
public:
    using Round::Round;

    TurnRound* by_turns() override { return this; }
    void begin() override;
    void carry_on(bool is_waiting) override;

    /// Applies the action of a computer that holds `own` seats, or changes nothing and returns the refusal's code.
    std::optional<std::string_view> act(const Seats& own, const request::Act& act);
    /// From now on a bot answers for everyone, with no pause.
    void hurry();

private:
    TurnMatch& turns() const { return *match_->by_turns(); }
    std::optional<std::string_view> judge(Seat seat, std::int64_t ask, const json::Value& action,
                                          bool is_timed_out = false);

    void wind_timer();
    std::optional<std::chrono::milliseconds> time_left() const override;

    /// Of the bot that is to answer for this seat, if one is.
    std::optional<Level> bot_level(Seat seat) const;
    void wake_bots();
    void think(Seat seat, Level level);
    void finish_thinking(Seat seat, std::int64_t ask, const json::Value& action);

    std::array<std::optional<std::int64_t>, max_seats> pondered_ask_;
    Lifeline lifeline_;

    bool is_hurried_ = false;
    bool is_waiting_ = false;
    std::array<std::optional<request::Act>, max_seats> put_off_;  ///< What was sent while the table waited.

    std::optional<Clock::time_point> deadline_;
    bool is_overdue_ = false;
    Lifeline timer_;
};

}  // namespace hanpan::net
