#pragma once

#include "net/session.hpp"
#include "net/visit.hpp"

namespace hanpan::net {

/// A session that begins at a table across the network. It connects in the background, and within five seconds brings
/// either a Welcome, or an Ended with the cause.
class GuestSession : public Session {
public:
    GuestSession(const Visit& visit, Wake wake, const Limits& limits = {});
};

}  // namespace hanpan::net
