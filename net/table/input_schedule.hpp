#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/terms.hpp"

namespace hanpan::net {

/// What one seat holds down, tick by tick. It yields one input a tick and keeps at most one for each tick ahead, so
/// sending more gains nothing and costs no memory.
class InputSchedule {
public:
    static constexpr int horizon = 60;

    struct Arrival {
        std::int64_t tick;  ///< The input's date.
        int lead;           ///< How many ticks early it came.
    };

    /// `held` applies from `tick` on, but no sooner than `next_tick` and no later than `horizon` ticks after that.
    /// It replaces whatever was planned from then on.
    void plan(std::int64_t tick, Input held, std::int64_t next_tick);

    /// For each tick in turn.
    Input at(std::int64_t tick);

    /// The least early input since the last call.
    std::optional<Arrival> take_lead();

private:
    struct Change {
        std::int64_t tick;
        Input held;
    };

    std::vector<Change> changes_;  ///< By rising tick.
    Input held_;
    std::optional<Arrival> least_early_;
};

}  // namespace hanpan::net
