#pragma once

#include <algorithm>
#include <vector>

#include "app/games/dodge/prediction.hpp"
#include "engine/dodge/dodge.hpp"

namespace hanpan::dodge {

/// How a round felt to those who played it as guests.
struct Feel {
    /// For each frame in which the host's word came while the ball was up, how far that moved the ball.
    std::vector<float> corrections;
    int hits = 0;
    /// Those that the guest's screen had not already shown, within two units of where the host had them.
    int unfair_hits = 0;
    /// The furthest that another player's ball moved between two frames, in units a second.
    float fastest_other = 0;

    float correction_at(int percentile) {
        std::ranges::sort(corrections);
        return corrections.at((corrections.size() - 1) * percentile / 100);
    }
};

/// A guest's window with no picture, and a bot at its keys that sees only what the window would show.
class Pilot {
public:
    Pilot(Seat seat, Level level, Feel& feel, Prediction prediction)
        : seat_(seat), level_(level), feel_(feel), prediction_(std::move(prediction)), whim_(seat.index()) {}

    const Prediction& prediction() const { return prediction_; }

    void hear(const State& host, const Events& events, std::span<const net::Lead> leads) {
        for (const Event& event : events) {
            const auto* fell = std::get_if<Fell>(&event);
            if (fell == nullptr || fell->seat != seat_) continue;
            ++feel_.hits;
            const float off = (in_units(fell->at) - in_units(me().at)).length() + drift_at_fall_;
            if (me().alive || off >= 2) ++feel_.unfair_hits;
        }
        prediction_.hear(host, {seat_}, leads);
    }

    void frame(Seconds passed) {
        const State before = prediction_.state();
        std::array<ui::Vec2, max_seats> balls;
        for (const Seat seat : before.players.seats()) balls[seat.index()] = prediction_.ball(seat);

        Inputs held{};
        held[seat_.index()] = Dodge::steer(before, seat_, level_, whim_);
        prediction_.advance(passed, held);

        if (before.players[seat_].alive) {
            if (const auto correction = prediction_.correction()) feel_.corrections.push_back(*correction);
            drift_at_fall_ = prediction_.drift(seat_);
        }
        for (const Seat seat : before.players.seats()) {
            const float speed = (prediction_.ball(seat) - balls[seat.index()]).length() / passed.count();
            if (seat != seat_) feel_.fastest_other = std::max(feel_.fastest_other, speed);
        }
    }

private:
    const Player& me() const { return prediction_.state().players[seat_]; }

    Seat seat_;
    Level level_;
    Feel& feel_;
    Prediction prediction_;
    SeededDice whim_;
    float drift_at_fall_ = 0;
};

}  // namespace hanpan::dodge
