#include "net/guest_session.hpp"

#include "net/station.hpp"

namespace hanpan::net {

GuestSession::GuestSession(const Visit& visit, Wake wake, const Limits& limits)
    : Session(limits, std::move(wake), visit.archive, [&](Station& station) { station.join(visit); }) {}

}  // namespace hanpan::net
