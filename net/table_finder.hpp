#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "net/session.hpp"

namespace hanpan::net {

struct FoundTable {
    std::string address;
    std::uint16_t port = 0;
    std::string room;
    std::string game;
    std::string host;
    int open_seats = 0;
    bool playing = false;

    /// The address and the port, as Visit::where takes them.
    std::string where() const;
};

/// Asks every network that this computer is on for its tables, at once and then each second, for as long as it lives.
class TableFinder {
public:
    explicit TableFinder(Wake wake);

    /// Each table that still answers, once however many paths lead to it, in the order that they were found.
    std::vector<FoundTable> tables() const;
};

}  // namespace hanpan::net
