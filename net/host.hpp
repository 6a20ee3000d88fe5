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
/// A HostSession and a Server are both this.
struct Host {
    Host(Loop& loop, Hall::Kind kind, const Limits& limits, Keeping keeping)
        : hall(loop, kind, limits, std::move(keeping)), reception(loop, hall, limits) {}

    /// Throws std::system_error.
    void listen(Loop& loop, const Listen& where);

    /// These may be called from any thread.
    std::uint16_t port() const { return listener ? listener->port() : 0; }
    std::vector<std::string> addresses() const;

    Hall hall;
    Reception reception;
    std::optional<Listener> listener;
    std::optional<Beacon> beacon;
};

}  // namespace hanpan::net
