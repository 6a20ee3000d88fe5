#pragma once

#include <memory>

#include "net/table/hall.hpp"
#include "net/wire/tls.hpp"

namespace hanpan::net {

/// What a server keeps in its archive from one run to the next, and for how long.
class ServerFiles {
public:
    ServerFiles(House& house, Hall& hall) : house_(house), hall_(hall) {}

    /// The one that was kept, or else a new one. Throws std::runtime_error for a damaged one, which it leaves alone.
    std::unique_ptr<Certificate> certificate();

    /// From then on it also deletes the server's saved games once they are as old as a table may get.
    void bring_tables_back();
    /// Writes down the tables that have no saved game: lobbies, results and real-time rounds.
    void put_tables_away();

private:
    void bring_back_game(const Archive::Entry& entry);
    void bring_back_lobbies();
    void note_back(Table& table, Clock::duration waited);
    void delete_old_games_hourly();
    Clock::duration keeping_time() const { return house_.limits.beat * house_.limits.abandoned_beats; }

    House& house_;
    Hall& hall_;
    Archive& archive_ = house_.keeping.archive;
};

}  // namespace hanpan::net
