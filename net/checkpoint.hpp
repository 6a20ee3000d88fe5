#pragma once

#include <cstdint>

#include "net/update.hpp"

namespace hanpan::net {

/// All that it takes to carry a table on: the last roster and, in a game of turns, the last state as anyone saw it.
struct Checkpoint {
    Checkpoint() = default;
    explicit Checkpoint(Roster last_roster) : roster(std::move(last_roster)) {}
    Checkpoint(Roster last_roster, const Snapshot& last)
        : roster(std::move(last_roster)), version(last.version), ask(last.ask), view(last.view) {}

    Roster roster;
    std::int64_t version = 0;
    std::int64_t ask = 0;
    json::Value view;

    /// Without one, the table goes on as a lobby.
    bool has_game() const { return !view.is_null(); }

    /// A later host's word counts over an earlier one's, however far that one got while it was cut off.
    bool is_later_than(const Checkpoint& other) const;

    /// As a spectator saw it. Throws json::Error if the view is not a sound one.
    Checkpoint without_secrets() const;

    /// Makes the computer with this key the owner and the host. False if it is not at the table.
    bool hand_to(std::string_view key);
};

/// Whether a computer is there that could take over from the host.
bool has_heir(const Roster& roster);
/// Whether the others would choose a new host even with no game of turns to save: the evening has begun, and there
/// are still enough of them to be a party.
bool outlasts_its_host(const Roster& roster);

/// The first epoch after `highest` that the computer in these seats may host. No other computer can arrive at the same
/// number, since its last digit is the seat.
int next_epoch(int highest, const Seats& seats);

}  // namespace hanpan::net
