#pragma once

#include "net/save/journal.hpp"
#include "net/save/ticket.hpp"
#include "net/update.hpp"

namespace hanpan::net {

/// All that a session writes down of its updates, before its player sees them: the ticket, and its own copy of the
/// game.
class Recorder {
public:
    explicit Recorder(Archive& archive) : journal_(std::in_place, archive), ticket_(archive), archive_(archive) {}

    void note(const Update& update);

    /// Where the table is, if that is on a server.
    void note_server(std::optional<Destination> server) { server_ = std::move(server); }

    /// While the table is in this process, it writes the same file itself, before it tells anyone.
    void leave_game_to_table(bool is_left);
    /// The seat has been given up.
    void discard_ticket() { ticket_.discard(); }

private:
    void note_state(const Snapshot& snapshot);

    std::optional<Journal> journal_;
    Ticket ticket_;
    Archive& archive_;
    Welcome welcome_;
    std::optional<Destination> server_;
};

}  // namespace hanpan::net
