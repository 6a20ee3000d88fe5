#pragma once

#include <cstdint>
#include <string>

namespace hanpan::net {

/// A table as its host announces it.
struct FoundTable {
    std::string address;
    std::uint16_t port = 0;
    std::string room;
    std::string game;
    std::string host;
    int open_seats = 0;
    bool playing = false;
    std::string table;          ///< As in Welcome.
    bool is_at_result = false;  ///< Of the game that it has been playing.

    /// The address and the port, as Visit::where takes them.
    std::string where() const { return address + ":" + std::to_string(port); }

    bool operator==(const FoundTable&) const = default;
};

}  // namespace hanpan::net
