#pragma once

#include <optional>
#include <string>

#include "net/checkpoint.hpp"
#include "net/wire/destination.hpp"

namespace hanpan::net {

/// What a computer keeps of its table, to find its way back or to carry the game on.
struct Recollection {
    std::string token;
    std::string key;
    Seats seats;
    Roster roster;
    std::optional<Checkpoint> checkpoint;  ///< Of the present match, if it is a game of turns.
    std::optional<Destination> host;       ///< Where the host was last reached, unless that is this process.
    std::optional<std::int64_t> seen;      ///< The last version of the present match that this computer was told.
    int promised = 0;                      ///< It follows no host of an earlier epoch.
    bool is_in_step = false;               ///< A state has come over the present link.

    const TableRecord& record() const { return roster.record; }
    /// Where the table is, if that is on a server.
    std::optional<Destination> server() const { return record().reach == Reach::server ? host : std::nullopt; }
    /// Whether a game of turns is unfinished, which is worth any wait.
    bool is_mid_game() const { return checkpoint && roster.phase == TablePhase::playing; }
    /// Whether the table is playing one, even if no state has come yet.
    bool is_seat_kept() const;
    /// Whether somebody would take over from a host that is gone.
    bool is_worth_hosting() const { return is_mid_game() || outlasts_its_host(roster); }
    /// What this computer could host. Nothing if a game of turns is on and it has yet to see a state.
    std::optional<Checkpoint> latest() const;

    void keep_token(std::string new_token);
    void note(const Welcome& welcome);
    void note(const Roster& latest);
    void note(const Snapshot& snapshot);
};

}  // namespace hanpan::net
