#include "net/table/real_time_round.hpp"

#include "engine/core/game.hpp"

namespace hanpan::net {
namespace {

using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, ticks_per_second>>;

constexpr int ticks_per_state = 2;
/// After a longer stall the game goes on from where it stood: nobody could have dodged what came meanwhile.
constexpr Ticks longest_catch_up{15};

}  // namespace

RealTimeRound::RealTimeRound(std::unique_ptr<Match> match, Setting setting)
    : Round(std::move(match), std::move(setting)), whim_(setting_.house.dice.seed()) {}

void RealTimeRound::carry_on(bool is_waiting) {
    is_waiting_ = is_waiting;
    start_or_stop();
}

void RealTimeRound::hold(Seat seat, std::int64_t tick, Input held) {
    schedules_[seat.index()].plan(tick, held, match_->version() + 1);
}

void RealTimeRound::join(Seat seat) {
    release_keys(seat);
    match().join(seat);
    if (!is_ticking_) publish();
}

void RealTimeRound::leave(Seat seat) {
    release_keys(seat);
    match().leave(seat);
    if (!is_ticking_) publish();
}

void RealTimeRound::finish() {
    timer_.cut();
    // The last ticks' events go out first, since those of the ending are dropped: nobody chose to leave.
    if (published_version_ != match_->version() && !publish()) return;
    for (const Seat seat : every_seat(match_->seats())) {
        if (setting_.seating.kind(seat) != SeatKind::open) match().leave(seat);
    }
    match_->forget_events();
    publish();
}

void RealTimeRound::pause(bool is_paused) {
    is_paused_ = is_paused;
    start_or_stop();
}

void RealTimeRound::start_or_stop() {
    const bool should_tick = !is_paused_ && !is_waiting_;
    if (std::exchange(is_ticking_, should_tick) == should_tick) return;
    timer_.cut();
    if (should_tick) {
        start_timer();
    } else if (published_version_ != match_->version()) {
        published_version_ = match_->version();
        publish();
    }
}

std::vector<Lead> RealTimeRound::take_leads(const Seats& seats) {
    std::vector<Lead> leads;
    for (const Seat seat : seats) {
        if (const auto input = schedules_[seat.index()].take_lead()) leads.push_back({seat, input->tick, input->lead});
    }
    return leads;
}

// Counted from the start and not from the last tick, so that lateness does not add up.
Clock::time_point RealTimeRound::next_tick_time() const {
    return timer_started_ + std::chrono::duration_cast<Clock::duration>(Ticks(timer_ticks_ + 1));
}

void RealTimeRound::start_timer() {
    timer_started_ = Clock::now();
    timer_ticks_ = 0;
    wait_for_tick();
}

void RealTimeRound::wait_for_tick() {
    setting_.house.loop.at(next_tick_time(), timer_.guard([this] { catch_up(); }));
}

void RealTimeRound::catch_up() {
    const Clock::time_point now = Clock::now();
    if (now - next_tick_time() > longest_catch_up) return start_timer();
    while (next_tick_time() <= now && !match_->outcome()) step();
    if (match_->version() - published_version_ >= ticks_per_state || match_->outcome()) {
        published_version_ = match_->version();
        if (!publish()) return;
    }
    wait_for_tick();
}

void RealTimeRound::step() {
    PerSeat<Input> inputs;
    for (const Seat seat : every_seat(match_->seats())) {
        const std::optional<Level> level = setting_.seating.bot_level(seat);
        inputs.push_back(level ? match().steer(seat, *level, whim_)
                               : schedules_[seat.index()].at(match_->version() + 1));
    }
    match().tick({inputs.begin(), inputs.size()}, setting_.house.dice);
    ++timer_ticks_;
}

}  // namespace hanpan::net
