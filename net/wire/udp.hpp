#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "net/loop.hpp"
#include "net/wire/interfaces.hpp"

namespace hanpan::net {

struct UdpAddress {
    Ipv4 host;  ///< 0 for every interface.
    std::uint16_t port = 0;
};

/// A UDP socket that may broadcast, and that shares its port with the other hosts on this computer.
/// Datagrams get lost anyway, so nothing here reports a failure: a socket that cannot be bound hears nothing.
class UdpSocket {
public:
    using OnDatagram = std::function<void(std::string_view datagram, UdpAddress sender)>;

    UdpSocket(Loop& loop, UdpAddress local, OnDatagram on_datagram);
    ~UdpSocket();

    void send(std::string_view datagram, UdpAddress receiver);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace hanpan::net
