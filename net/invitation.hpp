#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "net/wire/destination.hpp"

namespace hanpan::net {

/// One line that leads to a server, and with a code to a table there: `hanpan://HOST:PORT/FINGERPRINT/CODE`.
struct Invitation {
    Destination server;  ///< With its fingerprint.
    std::string room;    ///< Empty in the server's own invitation.

    /// Whether this was meant as one, whole or damaged, rather than as an address or a code.
    static bool is_meant(std::string_view pasted);
    /// Finds it in what came through a chat: in any letter case, broken over lines, with other words around it.
    static std::optional<Invitation> parse(std::string_view pasted);

    std::string text() const;

    bool operator==(const Invitation&) const = default;
};

}  // namespace hanpan::net
