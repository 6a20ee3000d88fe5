#pragma once

#include <array>
#include <chrono>
#include <deque>
#include <functional>
#include <span>

#include "app/games/dodge/lead_clock.hpp"
#include "app/ui/geometry.hpp"
#include "net/update.hpp"

namespace hanpan::dodge {

using Seconds = std::chrono::duration<double>;
/// What each seat holds down. Only this computer's are looked at.
using Inputs = std::array<Input, max_seats>;

constexpr ui::Vec2 in_units(Point point) {
    return {in_units(point.x), in_units(point.y)};
}

/// The round as this computer shows it. It runs the host's rules ahead of the host, so that its own balls answer at
/// once among the bullets that the host will judge them against. Each state from the host replaces the past, and the
/// inputs since then are played again on top of it. It has no clock or socket of its own.
///
///     prediction.hear(state, seats, snapshot.leads);  // for each snapshot
///     prediction.advance(frame_time, held);           // for each frame, with no time while paused
///     draw(prediction.state(), prediction.ball(seat));
class Prediction {
public:
    using Send = std::function<void(Seat, Tick, Input)>;

    Prediction(const State& first, Seconds round_trip, Send send);

    /// `mine` are the seats that are played from this computer.
    void hear(const State& host, const Seats& mine, std::span<const net::Lead> leads);
    void advance(Seconds passed, const Inputs& held);

    /// At the end of the tick that is under way. The other players are as the host last had them.
    const State& state() const { return ahead_; }
    /// How much of that tick has passed, from 0 to 1.
    float fraction() const;
    /// Where to draw a ball, in field units. It glides to wherever the host puts it.
    ui::Vec2 ball(Seat seat) const { return shown_[seat.index()]; }

    /// How far the host's word moved one of this computer's balls in the last frame, if any word came.
    std::optional<float> correction() const { return correction_; }
    /// How far one of this computer's balls is drawn from where the rules have it.
    float drift(Seat seat) const { return drift_[seat.index()].length(); }

private:
    void plan_until(Tick tick, const Inputs& held);
    void send(const Inputs& held);
    void play(const Inputs& inputs);
    /// Plays the plan again from the host's state. Returns the furthest that this moved a ball.
    float replay();
    void glide(Seconds passed);
    ui::Vec2 predicted(Seat seat) const;

    Send send_;
    Seats mine_;
    LeadClock clock_;

    State host_;
    bool has_news_ = false;
    Seconds since_news_{};

    /// The inputs of each tick that is past the host's, up to `planned_until_`.
    std::deque<Inputs> plan_;
    Tick planned_until_;
    Inputs sent_{};
    Tick sent_for_ = 0;

    State ahead_;
    PerSeat<Player> tick_ago_;
    std::optional<float> correction_;
    std::array<ui::Vec2, max_seats> drift_{};
    std::array<ui::Vec2, max_seats> shown_{};
};

}  // namespace hanpan::dodge
