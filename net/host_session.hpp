#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "net/limits.hpp"
#include "net/session.hpp"
#include "net/table_plan.hpp"

namespace hanpan::net {

struct Host;

/// Referees a table in this process, on a thread of its own, and owns it.
class HostSession : public Session {
public:
    /// Throws BadSetup for a plan that cannot be played, and std::system_error if it cannot listen.
    HostSession(const TablePlan& plan, Wake wake, const Limits& limits = {});
    ~HostSession() override;

    /// The port that it got, or 0 if it does not listen.
    std::uint16_t port() const;
    /// What a guest could type to get here, the likeliest first, each with the port unless that is the usual one.
    std::vector<std::string> addresses() const;

private:
    std::unique_ptr<Host> host_;
};

}  // namespace hanpan::net
