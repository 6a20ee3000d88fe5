#pragma once

#include <algorithm>
#include <chrono>
#include <deque>
#include <optional>
#include <utility>

#include "engine/core/dice.hpp"

namespace hanpan::proxy {

/// Counted from when the link was made.
using Time = std::chrono::microseconds;

/// How poor a link is.
struct Conditions {
    Time round_trip{};
    Time jitter{};  ///< Each way takes half the round trip, give or take this much.
    Time stall{};   ///< For this long, nothing arrives.
    Time stall_every = std::chrono::seconds(5);
};

/// One direction of such a link. As in TCP nothing is lost or overtaken, so whatever is late holds up what follows.
/// It has no clock of its own.
template <class Message>
class Delay {
public:
    Delay(const Conditions& conditions, std::uint64_t seed) : conditions_(conditions), dice_(seed) {}

    /// Returns when it will arrive.
    Time send(Message message, Time now) {
        const auto jitter = std::chrono::duration_cast<Time>(conditions_.jitter * (2 * dice_.fraction() - 1));
        Time arrival = now + std::max(Time{}, conditions_.round_trip / 2 + jitter);
        const Time to_period_end = conditions_.stall_every - arrival % conditions_.stall_every;
        if (to_period_end <= conditions_.stall) arrival += to_period_end;
        if (!on_the_way_.empty()) arrival = std::max(arrival, on_the_way_.back().first);
        on_the_way_.emplace_back(arrival, std::move(message));
        return arrival;
    }

    /// The oldest message, if it has arrived.
    std::optional<Message> receive(Time now) {
        if (on_the_way_.empty() || on_the_way_.front().first > now) return std::nullopt;
        std::optional<Message> message = std::move(on_the_way_.front().second);
        on_the_way_.pop_front();
        return message;
    }

private:
    Conditions conditions_;
    SeededDice dice_;
    std::deque<std::pair<Time, Message>> on_the_way_;
};

}  // namespace hanpan::proxy
