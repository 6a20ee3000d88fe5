#pragma once

#include <list>
#include <memory>
#include <string_view>
#include <unordered_map>

#include "net/limits.hpp"
#include "net/table/hall.hpp"

namespace hanpan::net {

/// Stands between a host's links and its tables: reads each line, holds each link to the limits, and keeps its pulse.
/// What goes wrong on one link costs only that link.
class Reception {
public:
    Reception(Loop& loop, Hall& hall, const Limits& limits) : loop_(loop), hall_(hall), limits_(limits) {}

    void admit(std::unique_ptr<Link> link, const Origin& origin);

    /// Tells everyone that the host is going. Nothing may run on the loop after this.
    void say_goodbye();

private:
    void hear(Visitor& visitor, std::string_view line);
    void understand(Visitor& visitor, std::string_view line);
    void greet(Visitor& visitor, const json::Value& message);
    void serve(Visitor& visitor, request::Any& request);
    void refuse(Visitor& visitor, std::string_view code);
    void count_message(Visitor& visitor) const;

    void wait_for_beat();
    void beat_all_due();
    void beat(Visitor& visitor);

    void dismiss(Visitor& visitor, const Breach& breach);
    void forget(Visitor& visitor, void (Table::*departure)(const Visitor&) = &Table::lose);

    Loop& loop_;
    Hall& hall_;
    Limits limits_;
    /// In the order of their next beats, so that one timer serves them all and their pings are spread out.
    std::list<Visitor> visitors_;
    std::unordered_map<const Visitor*, std::list<Visitor>::iterator> places_;
    bool is_waiting_for_beat_ = false;
};

}  // namespace hanpan::net
