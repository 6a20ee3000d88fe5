#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "platform/platform.hpp"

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
    using Kind = platform::Medium;

    Kind kind = Kind::other;
    Ipv4 address;
    Ipv4 netmask;

    Ipv4 broadcast() const { return {address.bits | ~netmask.bits}; }
    bool reaches(Ipv4 other) const { return ((address.bits ^ other.bits) & netmask.bits) == 0; }
};

/// As they are now, the likeliest first.
std::vector<Interface> list_interfaces();

}  // namespace hanpan::net
