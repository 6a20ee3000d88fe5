#include "app/games/dodge/prediction.hpp"

#include <utility>

#include "engine/dodge/motion.hpp"

namespace hanpan::dodge {
namespace {

using ui::Vec2;

/// An unchanged input is sent again this often, since the host's reports on inputs are what keeps the clock.
constexpr Tick reminder = 3;
/// Another player is taken to keep going for this long after the last word of them.
constexpr Tick coasting = 3;
/// In this time a ball makes up two thirds of its distance from where it should be.
constexpr Seconds easing{0.05};
/// In units a second: half as fast again as a ball runs, so that it catches up and still does not seem to jump.
constexpr float fastest_glide = 600;

double in_ticks(Seconds time) {
    return time.count() * ticks_per_second;
}

/// The part of `way` that is covered in that time.
Vec2 glided(Vec2 way, Seconds passed) {
    const float eased = way.length() * (1 - std::exp(-passed / easing));
    return way.unit() * std::min<float>(eased, fastest_glide * passed.count());
}

}  // namespace

Prediction::Prediction(const State& first, Seconds round_trip, Send send)
    : send_(std::move(send)),
      clock_(first.tick + std::min<double>(in_ticks(round_trip) + 2, notice)),
      host_(first),
      planned_until_(first.tick),
      ahead_(first),
      tick_ago_(first.players) {
    for (const Seat seat : first.players.seats()) shown_[seat.index()] = in_units(first.players[seat].at);
}

void Prediction::hear(const State& host, const Seats& mine, std::span<const net::Lead> leads) {
    if (host.tick < host_.tick) return;
    for (const Seat seat : host.players.seats()) {
        const bool is_new = !host_.players.has(seat) || (host_.players[seat].left && !host.players[seat].left);
        if (is_new) shown_[seat.index()] = in_units(host.players[seat].at);
    }
    host_ = host;
    has_news_ = true;
    since_news_ = {};
    mine_ = mine;
    mine_.erase_if([&](Seat seat) { return !host.players.has(seat); });

    if (mine.empty()) clock_.hear_state(host.tick);
    const auto latest = std::ranges::min_element(leads, {}, &net::Lead::ticks);
    if (latest != leads.end()) clock_.hear_lead(latest->tick, latest->ticks);
}

void Prediction::advance(Seconds passed, const Inputs& held) {
    // A key that comes while a tick is under way still counts for that tick, or this frame would not show it.
    const bool stays_in_tick = clock_.now() + in_ticks(passed) < planned_until_;
    const bool turns = std::ranges::any_of(mine_, [&](Seat seat) {
        return held[seat.index()] != sent_[seat.index()] && held[seat.index()].move != Input{}.move;
    });
    if (stays_in_tick && turns && !plan_.empty()) {
        plan_.back() = held;
        send(held);
        replay();
    }

    clock_.advance(in_ticks(passed), host_.tick);
    plan_until(static_cast<Tick>(clock_.now()) + 1, held);
    correction_ = std::exchange(has_news_, false) ? std::optional{replay()} : std::nullopt;
    glide(passed);
}

float Prediction::fraction() const {
    return std::clamp(clock_.now() + 1 - ahead_.tick, 0.0, 1.0);
}

void Prediction::plan_until(Tick tick, const Inputs& held) {
    if (tick <= planned_until_) return;
    // After a long sleep there is nothing to gain from playing what the host has played since.
    if (tick - planned_until_ > LeadClock::longest_lead) {
        plan_.clear();
        planned_until_ = host_.tick;
        replay();
    }
    while (planned_until_ < tick) {
        // It is too late to tell the host of any tick that a slow frame skipped, so those keep the old keys.
        plan_.push_back(++planned_until_ == tick ? held : sent_);
        play(plan_.back());
    }
    if (held != sent_ || tick >= sent_for_ + reminder) send(held);
}

void Prediction::send(const Inputs& held) {
    sent_ = held;
    sent_for_ = planned_until_;
    if (host_.is_over()) return;
    for (const Seat seat : mine_) send_(seat, sent_for_, held[seat.index()]);
}

void Prediction::play(const Inputs& inputs) {
    if (ahead_.is_over()) return;
    Seats seats = mine_;
    seats.erase_if([this](Seat seat) { return !ahead_.players.has(seat); });
    tick_ago_ = ahead_.players;
    Events unheard;
    play_out(ahead_, seats, inputs, unheard);
}

float Prediction::replay() {
    std::array<std::optional<Vec2>, max_seats> before;
    for (const Seat seat : mine_) {
        if (ahead_.players.has(seat) && !ahead_.players[seat].left) before[seat.index()] = predicted(seat);
    }

    while (!plan_.empty() && planned_until_ - std::ssize(plan_) < host_.tick) plan_.pop_front();
    ahead_ = host_;
    tick_ago_ = host_.players;
    for (const Inputs& inputs : plan_) play(inputs);

    float furthest = 0;
    for (const Seat seat : mine_) {
        const Vec2 jump = before[seat.index()].value_or(predicted(seat)) - predicted(seat);
        drift_[seat.index()] += jump;
        furthest = std::max(furthest, jump.length());
    }
    return furthest;
}

void Prediction::glide(Seconds passed) {
    since_news_ += passed;
    for (const Seat seat : host_.players.seats()) {
        Vec2& shown = shown_[seat.index()];
        if (mine_.contains(seat)) {
            Vec2& drift = drift_[seat.index()];
            drift += -glided(drift, passed);
            shown = predicted(seat) + drift;
        } else {
            const Player& player = host_.players[seat];
            const Point later = player.alive ? moved(player.at, player.held, coasting) : player.at;
            const float coasted = std::min(1.0, in_ticks(since_news_) / coasting);
            shown += glided(mix(in_units(player.at), in_units(later), coasted) - shown, passed);
        }
    }
}

Vec2 Prediction::predicted(Seat seat) const {
    return mix(in_units(tick_ago_[seat].at), in_units(ahead_.players[seat].at), fraction());
}

}  // namespace hanpan::dodge
