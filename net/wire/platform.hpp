#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// All that the network asks of the operating system beyond sockets.
namespace hanpan::net {

/// An IPv4 address, in the host's byte order.
struct Ipv4 {
    std::uint32_t bits = 0;

    static std::optional<Ipv4> parse(const std::string& text);
    std::string text() const;
    bool operator==(const Ipv4&) const = default;
};

/// One IPv4 address of an interface that is up.
struct Interface {
    /// In the order of how likely friends in the same room are to be on it.
    enum class Kind { wifi, wired, other, tunnel, bridge, loopback };

    Kind kind = Kind::other;
    Ipv4 address;
    Ipv4 netmask;

    Ipv4 broadcast() const { return {address.bits | ~netmask.bits}; }
    bool reaches(Ipv4 other) const { return ((address.bits ^ other.bits) & netmask.bits) == 0; }
};

/// As they are now, the likeliest first.
std::vector<Interface> list_interfaces();

/// Lets this process open as many sockets as the system allows it.
void allow_many_sockets();

}  // namespace hanpan::net
