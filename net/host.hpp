#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "net/table/hall.hpp"
#include "net/table/reception.hpp"
#include "net/wire/discovery.hpp"
#include "net/wire/tcp.hpp"

namespace hanpan::net {

/// The refereeing side, put together: tables, the links to them, and the sockets by which they are found and reached.
/// A server is this, and so is a player's computer that hosts or stands by to.
struct Host {
    Host(Loop& loop, const Limits& limits, Keeping keeping);

    /// Throws std::system_error.
    void listen(const Listen& where);
    /// How a listener hands its callers to the reception.
    Listener::Porter porter();
    /// Answers discovery from now on, if it listens.
    void light_beacon();
    /// Gives its tables up, and goes on listening.
    void stand_down();

    std::uint16_t port() const { return listener ? listener->port() : 0; }

    House house;
    Hall hall{house};
    Reception reception{house, hall};
    std::optional<Listener> listener;
    std::optional<Beacon> beacon;
};

/// What a guest could type to reach a listener, the likeliest first. `listening` has no host if it is everywhere.
std::vector<std::string> addresses_of(const Destination& listening);

}  // namespace hanpan::net
