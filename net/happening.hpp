#pragma once

#include <functional>
#include <string>

#include "engine/core/named.hpp"

namespace hanpan::net {

/// One line of a server's log. It has no field for a code, a token, a password or chat, so none can get there.
struct Happening {
    enum class Kind { opened, joined, left, refused, started, finished, freed, expired, restored };

    Kind kind = Kind::opened;
    std::string table;  ///< Its id.
    std::string game;
    std::string address;
    std::string name;  ///< As a player typed it.
    std::string why;
};

constexpr auto names_of(Happening::Kind) {
    return names("opened", "joined", "left", "refused", "started", "finished", "freed", "expired", "restored");
}

/// Called on the network's thread, which it must not hold up.
using Log = std::function<void(const Happening&)>;

}  // namespace hanpan::net
