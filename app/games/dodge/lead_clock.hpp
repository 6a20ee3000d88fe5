#pragma once

#include <array>
#include <deque>

#include "engine/dodge/state.hpp"

namespace hanpan::dodge {

/// The time that this computer plays at, in ticks: just so far ahead of the host that an input for the tick under way
/// gets there before the host plays that tick. It never runs backwards, and changes its lead by running a little fast
/// or slow. It knows only the time that it is told has passed.
class LeadClock {
public:
    /// Beyond this the host may have fired what this computer has not heard of, so the clock waits.
    static constexpr Tick longest_lead = notice + warning_time;

    explicit LeadClock(double start) : offset_(start) { offsets_.fill(start); }

    double now() const { return passed_ + offset_; }

    /// The host says that the input with this date reached it so many ticks early.
    void hear_lead(std::int64_t date, int early);
    /// For a spectator, who sends nothing and need only keep up with the states.
    void hear_state(Tick host_tick);

    /// Lets time pass. `host_tick` is the latest that has been heard of.
    void advance(double ticks, Tick host_tick);

private:
    void want(double offset);
    double& offset_at(std::int64_t tick) { return offsets_[static_cast<std::size_t>(tick) % offsets_.size()]; }

    double passed_ = 0;
    double offset_;
    double leap_ = 0;
    /// What the offset was as each of the last ticks began.
    std::array<double, 256> offsets_{};
    /// What it should have been, by each of the latest reports.
    std::deque<double> wanted_;
};

}  // namespace hanpan::dodge
