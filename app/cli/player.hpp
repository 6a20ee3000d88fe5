#pragma once

#include <memory>

#include "app/cli/commands.hpp"
#include "app/cli/table_facts.hpp"
#include "net/session.hpp"

namespace hanpan::cli {

/// Makes the moves of this computer's seat.
class Player {
public:
    virtual ~Player() = default;

    virtual void see(const net::Snapshot& snapshot) = 0;
    virtual void hear(const net::Refused&) {}

    /// Does what is due, then waits at the doorbell. Every update so far has been seen.
    virtual void play_and_wait() = 0;
};

/// These keep `session` and `table`, which must outlive them.
std::unique_ptr<Player> turn_player(net::Session& session, const TableFacts& table, Control control);
std::unique_ptr<Player> real_time_player(net::Session& session, const TableFacts& table, Control control, Seat seat);

}  // namespace hanpan::cli
