#include "net/table/visitor.hpp"

#include "net/wire/reports.hpp"

namespace hanpan::net {

void Visitor::ping(int beat) {
    if (std::exchange(pinged_beat, beat) != beat) link->send(report::ping_line(beat));
}

void Visitor::ping_if_due_by(Clock::time_point time) {
    if (next_beat <= time && origin.kind != Origin::Kind::this_process) ping(beats + 1);
}

}  // namespace hanpan::net
