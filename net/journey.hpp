#pragma once

#include <functional>
#include <optional>

#include "net/visit.hpp"
#include "net/wire/discovery.hpp"
#include "net/wire/requests.hpp"
#include "net/wire/tcp.hpp"

namespace hanpan::net {

/// What to say on arrival.
request::Hello hello_for(const Visit& visit);

/// Gets from what a person typed, an address, a room code or an invitation, to a link. Destroying it gives up.
class Journey {
public:
    /// `on_result` is called at most once, from the loop, and may destroy the journey.
    Journey(Loop& loop, const Visit& visit, std::function<void(Dialer::Result)> on_result);

    /// Why there is no result yet.
    Fault cause_of_delay() const;

private:
    void dial(const Destination& destination);
    void give_up(Fault fault);
    Fault as_meant(Fault fault) const;

    Loop& loop_;
    std::function<void(Dialer::Result)> on_result_;
    bool resembles_a_code_;
    bool is_invited_ = false;
    std::optional<Prober> prober_;
    std::optional<Dialer> dialer_;
    Lifeline lifeline_;
};

}  // namespace hanpan::net
