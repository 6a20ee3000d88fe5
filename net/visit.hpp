#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "net/table_plan.hpp"

namespace hanpan::net {

struct Visit {
    std::string where;  ///< An address, with or without a port, a room code or an Invitation: as a person typed it.
    std::string room;   ///< Picks a table at an address that has several.
    std::string name;
    bool watch = false;
    std::string token;  ///< From an earlier Welcome, to take its seats back. One kept in `archive` is found by itself.
    std::string bind;   ///< If set, this computer listens and looks for tables only at this address of its own.
    std::filesystem::path archive;  ///< The folder to save in. Without it, nothing is saved.
    /// A table to open on the server at `where`: its game, options and pace, and how many seats and bots it has.
    std::optional<TablePlan> open;
    std::string password;  ///< The server's, which is sent only to open a table.
};

}  // namespace hanpan::net
