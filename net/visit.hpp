#pragma once

#include <filesystem>
#include <string>

namespace hanpan::net {

struct Visit {
    std::string where;  ///< An address, with or without a port, or a room code: as a person typed it.
    std::string room;   ///< Picks a table at an address that has several.
    std::string name;
    bool watch = false;
    std::string token;  ///< From an earlier Welcome, to take its seats back. One kept in `archive` is found by itself.
    std::string bind;   ///< If set, this computer listens and looks for tables only at this address of its own.
    std::filesystem::path archive;  ///< The folder to save in. Without it, nothing is saved.
};

}  // namespace hanpan::net
