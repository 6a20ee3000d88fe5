#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/core/rules.hpp"
#include "net/session.hpp"

namespace hanpan::screens {

/// A session, and the latest that it has said of the table.
struct Party {
    std::unique_ptr<net::Session> session;
    net::Welcome welcome;
    net::Roster roster;
    const Rules* game = nullptr;
    bool is_host = false;
    bool is_local = false;               ///< No other computer can come.
    std::vector<std::string> addresses;  ///< This computer's, if it is the host.
    bool has_ended = false;              ///< The link is gone.

    bool is_ready() const;
    /// The people at other computers who are ready, or who are not, in one string.
    std::string others(bool are_ready) const;
};

}  // namespace hanpan::screens
