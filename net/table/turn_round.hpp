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
    void begin() override { move_on(); }

    /// Applies the action of a computer that holds `own` seats, or changes nothing and returns the refusal's code.
    std::optional<std::string_view> act(const Seats& own, const request::Act& act);

    /// Sets each bot thinking that is asked something. Call it when a bot has taken a seat.
    void wake_bots();

private:
    TurnMatch& turns() const { return *match_->by_turns(); }
    std::optional<std::string_view> judge(Seat seat, std::int64_t ask, const json::Value& action);
    void move_on();
    void think(Seat seat, Level level);
    void finish_thinking(Seat seat, std::int64_t ask, const json::Value& action);

    std::array<std::optional<std::int64_t>, max_seats> pondered_ask_;
    Lifeline lifeline_;
};

}  // namespace hanpan::net
