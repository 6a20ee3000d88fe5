#include "net/table/input_schedule.hpp"

#include <algorithm>
#include <utility>

namespace hanpan::net {

void InputSchedule::plan(std::int64_t tick, Input held, std::int64_t next_tick) {
    constexpr int widest_lead = 10 * horizon;
    const auto lead = static_cast<int>(std::clamp(tick, next_tick - widest_lead, next_tick + widest_lead) - next_tick);
    if (!least_early_ || lead <= least_early_->lead) least_early_ = {tick, lead};

    const std::int64_t from = next_tick + std::clamp(lead, 0, horizon);
    while (!changes_.empty() && changes_.back().tick >= from) changes_.pop_back();
    changes_.push_back({from, held});
}

Input InputSchedule::at(std::int64_t tick) {
    if (!changes_.empty() && changes_.front().tick <= tick) {
        held_ = changes_.front().held;
        changes_.erase(changes_.begin());
    }
    return held_;
}

std::optional<InputSchedule::Arrival> InputSchedule::take_lead() {
    return std::exchange(least_early_, std::nullopt);
}

}  // namespace hanpan::net
