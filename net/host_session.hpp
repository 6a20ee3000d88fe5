#pragma once

#include "net/limits.hpp"
#include "net/resume.hpp"
#include "net/session.hpp"
#include "net/table_plan.hpp"

namespace hanpan::net {

/// A session that begins by refereeing a table in this process, on a thread of its own, and owning it.
class HostSession : public Session {
public:
    /// These throw BadSetup for a game that cannot be played, and std::system_error if they cannot listen.
    HostSession(const TablePlan& plan, Wake wake, const Limits& limits = {});
    /// It may turn out to be a guest: see Resume.
    HostSession(const Resume& resume, Wake wake, const Limits& limits = {});
};

}  // namespace hanpan::net
