#pragma once

#include <list>
#include <memory>
#include <string_view>
#include <unordered_map>

#include "net/table/doorman.hpp"
#include "net/table/hall.hpp"
#include "net/wire/roll_call.hpp"

namespace hanpan::net {

/// Stands between a host's links and its tables: reads each line, holds each link to the limits, and keeps its pulse.
/// What goes wrong on one link costs only that link.
class Reception {
public:
    Reception(House& house, Hall& hall) : house_(house), hall_(hall) {}

    /// How a player's computer answers the others of its table. A server only says which tables it has.
    struct Voice {
        std::function<void(const request::Knock&, Presence&)> vouch;
        std::function<std::optional<Promise>(const request::Ballot&)> vote;
    };
    void answer_for(Voice voice) { voice_ = std::move(voice); }

    /// See Doorman::ignores.
    bool ignores(const Origin& origin) const { return doorman_.ignores(origin); }
    void admit(std::unique_ptr<Link> link, const Origin& origin);

    /// Tells everyone that the host is going. Nothing may run on the loop after this.
    void say_goodbye();
    /// Closes every link, without a word to the tables, which must then be closed too.
    void send_everyone_away(Fault why);
    void dismiss(Visitor& visitor, const Breach& breach);

    /// While this is on, whoever says hello waits.
    void hold_hellos(bool is_holding);

private:
    using Departure = void (Table::*)(const Visitor&);

    void hear(Visitor& visitor, std::string_view line);
    void understand(Visitor& visitor, std::string_view line);
    void greet(Visitor& visitor, const json::Value& message);
    void answer_stranger(Visitor& visitor, const request::Any& request);
    void serve(Visitor& visitor, request::Any& request);
    void refuse(Visitor& visitor, std::string_view code);
    void count_message(Visitor& visitor) const;

    void wait_for_beat();
    void beat_all_due();
    void beat(Visitor& visitor);

    /// `why` is for the log.
    void forget(Visitor& visitor, std::string_view why, Departure departure = &Table::lose);
    void log(Happening::Kind kind, const Visitor& visitor, std::string_view why = {}) const;

    House& house_;
    Hall& hall_;
    const Limits& limits_ = house_.limits;
    Doorman doorman_{house_};
    /// In the order of their next beats, so that one timer serves them all and their pings are spread out.
    std::list<Visitor> visitors_;
    std::unordered_map<const Visitor*, std::list<Visitor>::iterator> places_;
    bool is_waiting_for_beat_ = false;
    bool is_holding_hellos_ = false;
    Voice voice_;
};

}  // namespace hanpan::net
