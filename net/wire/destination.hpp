#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "net/table_plan.hpp"

namespace hanpan::net {

/// A computer and a port.
struct Destination {
    std::string host;  ///< A name, or an address without brackets.
    std::uint16_t port = usual_port;
    /// If set, it is reached only by TLS, and only if it shows the certificate with this SHA-256.
    std::string fingerprint;

    /// Reads `host`, `host:port`, `[v6]:port` or a bare IPv6 address, however a person typed it.
    static std::optional<Destination> parse(std::string_view typed);

    /// The shortest text that `parse` reads as this computer and port.
    std::string text() const;
    std::string text_with_port() const;

    bool is_numeric() const;
    bool is_loopback() const;

    bool operator==(const Destination&) const = default;
};

}  // namespace hanpan::net
