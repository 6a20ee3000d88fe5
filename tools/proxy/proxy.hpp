#pragma once

#include <cstdint>
#include <list>

#include "net/wire/tcp.hpp"
#include "tools/proxy/delay.hpp"

namespace hanpan::proxy {

/// Poor Wi-Fi on loopback: for as long as it lives, it passes each connection on to a host on this computer, late.
class Proxy {
public:
    /// Throws std::system_error if it cannot listen. A `port` of 0 takes any.
    Proxy(std::uint16_t host_port, const Conditions& conditions, std::uint16_t port = 0);
    ~Proxy();

    std::uint16_t port() const { return listener_.port(); }

private:
    class Relay;

    net::Loop loop_;
    std::list<Relay> relays_;
    SeededDice seeds_{0};
    net::Listener listener_;
};

}  // namespace hanpan::proxy
