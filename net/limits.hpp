#pragma once

#include <chrono>
#include <cstddef>

namespace hanpan::net {

/// What a host and a guest put up with from each other. The defaults are those of docs/protocol.md.
struct Limits {
    std::size_t guest_line = std::size_t{64} << 10;
    std::size_t host_line = std::size_t{1} << 20;
    std::size_t unread_output = std::size_t{1} << 20;

    /// The time between pings. Waits are counted in beats, so a computer that was asleep blames nobody else.
    std::chrono::milliseconds beat{1000};
    int beats_to_hello = 5;
    int silent_beats = 5;
    int beats_to_hold_a_seat = 5;  ///< In a lobby between games, for a computer that could take over.
    int abandoned_beats = 3600;  ///< How long an unfinished game waits: on a server for anyone, on a guest for a host.
    int beats_to_return = 300;   ///< The same for any other table of a server's, which may only be restarting.

    int messages_a_second = 100;  ///< Accepted moves and inputs are not counted.
    int wrong_guesses_a_minute = 20;
    int connections_per_address = 100;
    int tables_per_address = 20;
    bool spares_loopback = true;  ///< From the limits per address.
    int tables = 2000;
    int spectators = 100;  ///< At one table.

    std::chrono::milliseconds time_to_join{4500};
};

}  // namespace hanpan::net
