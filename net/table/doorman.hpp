#pragma once

#include <map>
#include <optional>
#include <string>

#include "net/table/round.hpp"
#include "net/table/wrong_guesses.hpp"

namespace hanpan::net {

/// Decides from its origin alone whether a connection is heard at all.
class Doorman {
public:
    explicit Doorman(const House& house) : house_(house), refusals_(house.limits) {}

    /// Counts the connection in, and returns why it may not stay. Either way, `see_out` must follow.
    std::optional<Fault> see_in(const Origin& origin);
    void see_out(const Origin& origin);

    /// Whether it would be refused, and has been told why so often that a handshake would be wasted on it.
    bool ignores(const Origin& origin) const { return refusals_.is_barred(origin) && objection_to(origin); }

private:
    std::optional<Fault> objection_to(const Origin& origin) const;

    const House& house_;
    std::map<std::string, int> connections_;  ///< By household.
    WrongGuesses refusals_;
};

}  // namespace hanpan::net
