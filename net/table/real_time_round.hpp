#pragma once

#include <array>

#include "net/table/input_schedule.hpp"
#include "net/table/round.hpp"

namespace hanpan::net {

/// A match that the timer drives, and that players join and leave while it runs.
class RealTimeRound final : public Round {
public:
    RealTimeRound(std::unique_ptr<Match> match, Setting setting);

    RealTimeRound* in_real_time() override { return this; }
    void begin() override { publish(); }
    void carry_on(bool is_waiting) override;

    void hold(Seat seat, std::int64_t tick, Input held);
    /// For a player whose link is lost.
    void release_keys(Seat seat) { schedules_[seat.index()] = {}; }

    /// Call these once everyone has the new roster.
    void join(Seat seat);
    void leave(Seat seat);

    /// Everyone leaves, which is the end of it.
    void finish();

    bool is_ticking() const { return is_ticking_; }
    bool is_paused() const { return is_paused_; }
    void pause(bool is_paused);

private:
    RealTimeMatch& match() const { return *match_->in_real_time(); }
    std::vector<Lead> take_leads(const Seats& seats) override;

    Clock::time_point next_tick_time() const;
    void start_or_stop();
    void start_timer();
    void wait_for_tick();
    void catch_up();
    void step();

    std::array<InputSchedule, max_seats> schedules_;
    SeededDice whim_;
    bool is_paused_ = false;
    bool is_waiting_ = true;
    bool is_ticking_ = false;
    Clock::time_point timer_started_;
    std::int64_t timer_ticks_ = 0;
    std::int64_t published_version_ = 0;
    Lifeline timer_;
};

}  // namespace hanpan::net
