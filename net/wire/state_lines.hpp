#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/core/match.hpp"
#include "net/update.hpp"

namespace hanpan::net::report {

/// Writes a match's `state` for each computer at a table. What they all see is serialised once.
class StateLines {
public:
    enum class Events { told, left_out };

    /// Call this again whenever the match has changed.
    void prepare(Match& match, Events events = Events::told, std::optional<std::chrono::milliseconds> time_left = {},
                 std::optional<Seat> timed_out = {});

    /// For a computer with these seats. Good until the next call.
    std::string_view line_for(const Seats& seats, std::span<const Lead> leads = {});

private:
    Match* match_ = nullptr;
    std::string shared_;  ///< Every member that all are told, and last a spectator's view.
    std::size_t view_begins_ = 0;
    std::string line_;
};

/// Reads a `state` that was sent to a computer with these seats. Throws json::Error.
Snapshot read_snapshot(const json::Value& message, const Seats& seats);

}  // namespace hanpan::net::report
