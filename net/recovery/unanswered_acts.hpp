#pragma once

#include <vector>

#include "net/update.hpp"
#include "net/wire/requests.hpp"

namespace hanpan::net {

/// Keeps each action until the host shows that it has had it, so that none is lost with a link and no player is left
/// waiting for an answer.
class UnansweredActs {
public:
    /// Returns whether to send it now. If not, `note` will hand it back.
    bool keep(const request::Act& act);

    /// Returns the actions to send again.
    std::vector<request::Act> note(const Snapshot& snapshot);
    /// For a refusal, or a new host, who asks afresh.
    void forget() { kept_.clear(); }
    void lose_link() { is_behind_ = true; }

private:
    struct Kept {
        request::Act act;
        json::Value legal;
    };

    json::Value legal_for(const request::Act& act) const;

    std::int64_t ask_ = 0;
    std::vector<Offer> offers_;
    std::vector<Kept> kept_;
    bool is_behind_ = false;
};

}  // namespace hanpan::net
