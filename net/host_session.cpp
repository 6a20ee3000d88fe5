#include "net/host_session.hpp"

#include "net/station.hpp"

namespace hanpan::net {

HostSession::HostSession(const TablePlan& plan, Wake wake, const Limits& limits)
    : Session(limits, std::move(wake), plan.archive, [&](Station& station) { station.open(plan); }) {}

HostSession::HostSession(const Resume& resume, Wake wake, const Limits& limits)
    : Session(limits, std::move(wake), resume.archive, [&](Station& station) { station.resume(resume); }) {}

}  // namespace hanpan::net
