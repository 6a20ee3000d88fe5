#pragma once

#include <cstdint>

#include "net/update.hpp"

namespace hanpan::net {

/// All that it takes to carry a game of turns on: the last roster, and the last state as anyone saw it.
struct Checkpoint {
    Checkpoint() = default;
    Checkpoint(Roster last_roster, const Snapshot& last)
        : roster(std::move(last_roster)), version(last.version), ask(last.ask), view(last.view) {}

    Roster roster;
    std::int64_t version = 0;
    std::int64_t ask = 0;
    json::Value view;

    /// A later host's word counts over an earlier one's, however far that one got while it was cut off.
    bool is_later_than(const Checkpoint& other) const;

    /// As a spectator saw it. Throws json::Error if the view is not a sound one.
    Checkpoint without_secrets() const;

    /// Makes the computer with this key the owner and the host. False if it is not at the table.
    bool hand_to(std::string_view key);
};

/// The first epoch after `highest` that the computer in these seats may host. No other computer can arrive at the same
/// number, since its last digit is the seat.
int next_epoch(int highest, const Seats& seats);

}  // namespace hanpan::net
