#include "net/table/doorman.hpp"

#include "net/wire/nearness.hpp"

namespace hanpan::net {

std::optional<Fault> Doorman::see_in(const Origin& origin) {
    const std::optional<Fault> objection = objection_to(origin);
    if (objection) refusals_.note(origin);
    if (const auto household = counted_as(origin, house_.limits)) ++connections_[*household];
    return objection;
}

void Doorman::see_out(const Origin& origin) {
    const auto household = counted_as(origin, house_.limits);
    if (household && --connections_[*household] == 0) connections_.erase(*household);
}

std::optional<Fault> Doorman::objection_to(const Origin& origin) const {
    if (origin.kind == Origin::Kind::network && !origin.is_enciphered) {
        // A rented server's subnet is full of strangers.
        const bool is_safe = house_.reach == Reach::server ? is_private(origin.address) : is_nearby(origin.address);
        if (!is_safe) return Fault::tls_needed;
    }
    const auto household = counted_as(origin, house_.limits);
    const auto counted = household ? connections_.find(*household) : connections_.end();
    if (counted == connections_.end() || counted->second < house_.limits.connections_per_address) return std::nullopt;
    return Fault::too_many_connections;
}

}  // namespace hanpan::net
