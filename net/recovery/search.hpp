#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/recovery/enquiries.hpp"
#include "net/recovery/recollection.hpp"
#include "net/wire/discovery.hpp"
#include "net/wire/roll_call.hpp"

namespace hanpan::net {

/// Looks for the other computers of a table: where the host was, where the roster says each listens, and wherever
/// discovery finds the table now. It believes only answers that are signed by one of them.
class Search {
public:
    /// It may destroy the search.
    using OnAnswer = std::function<void(const Destination&, const Presence&, std::unique_ptr<Link>)>;

    /// `bind` is as for a Prober.
    Search(Loop& loop, const Limits& limits, const Recollection& memory, const std::string& bind, OnAnswer on_answer);

    /// Knocks everywhere once more, with no regard to earlier knocks: after an outage a new connection gets through
    /// at once, where an old one waits out its back-off. A host knocks only for those who are away.
    void knock_all(bool is_hosting);

private:
    void knock(const Destination& place);
    bool is_genuine(const Destination& place, const request::Knock& knock, const Presence& presence) const;

    const Recollection& memory_;
    bool stays_on_loopback_;
    OnAnswer on_answer_;
    Enquiries enquiries_;
    std::vector<Destination> knocked_;  ///< In this round.
    int rounds_ = 0;
    std::optional<Prober> prober_;
};

}  // namespace hanpan::net
