#include "app/games/dodge/lead_clock.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace hanpan::dodge {
namespace {

/// How early an input should arrive, to spare for jitter and for a key that is pressed late in its tick.
constexpr int spare_ticks = 1;
/// About three seconds of them.
constexpr std::size_t reports_kept = 60;
constexpr double settling_ticks = 20;
constexpr double most_hurry = 0.25;

/// Enough for nine reports in ten. The worst are left out, since no lead that plays well would cover a stall.
double enough_for_most(const std::deque<double>& wanted) {
    std::vector<double> sorted(wanted.begin(), wanted.end());
    std::ranges::sort(sorted);
    return sorted[(sorted.size() - 1) * 9 / 10];
}

}  // namespace

void LeadClock::hear_lead(std::int64_t date, int early) {
    want(offset_at(date) + spare_ticks - early);
}

void LeadClock::hear_state(Tick host_tick) {
    want(host_tick + spare_ticks - passed_);
}

void LeadClock::want(double offset) {
    // Until the first report the lead was a guess, and all inputs are late while it is too short.
    if (wanted_.empty()) leap_ = std::clamp<double>(offset - offset_, 0, notice);
    wanted_.push_back(offset);
    if (wanted_.size() > reports_kept) wanted_.pop_front();
}

void LeadClock::advance(double ticks, Tick host_tick) {
    const double before = now();
    passed_ += ticks;
    offset_ += std::exchange(leap_, 0);
    if (!wanted_.empty()) {
        const double error = enough_for_most(wanted_) - offset_;
        offset_ += std::clamp(error / settling_ticks, -most_hurry, most_hurry) * std::min(ticks, settling_ticks);
    }
    const double latest = std::max<double>(before, host_tick + longest_lead - 1);
    if (const double kept = std::clamp<double>(now(), host_tick, latest); kept != now()) offset_ = kept - passed_;

    const Tick begun = static_cast<Tick>(now()) + 1;
    const Tick oldest = begun - static_cast<Tick>(offsets_.size());
    for (Tick tick = std::max(oldest, static_cast<Tick>(before) + 2); tick <= begun; ++tick) offset_at(tick) = offset_;
}

}  // namespace hanpan::dodge
