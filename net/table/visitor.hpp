#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/loop.hpp"
#include "net/wire/link.hpp"

namespace hanpan::net {

class Table;

/// Counts something that may happen only so often.
class Tally {
public:
    /// Returns how many there have been in the period that began with the first of them.
    int add(Clock::time_point now, Clock::duration period) {
        if (now >= ends_) {
            ends_ = now + period;
            count_ = 0;
        }
        return ++count_;
    }

private:
    Clock::time_point ends_;
    int count_ = 0;
};

/// A host's end of one link.
struct Visitor {
    std::unique_ptr<Link> link;
    Origin origin;
    Table* table = nullptr;  ///< Null until it has said hello.
    std::string token;       ///< Goes into each `welcome`, and is forgotten with the link.
    std::string key;
    std::string name;  ///< For the log, as it was welcomed; and so is `table_id`.
    std::string table_id;
    std::optional<std::int64_t> since;  ///< As in its hello.
    std::string challenge;              ///< From the answer to its knock.
    std::vector<std::string> held;      ///< Its hello and what followed, while the host is not yet sure to be one.

    Clock::time_point next_beat;
    int beats = 0;
    int silent_beats = 0;
    int pinged_beat = 0;
    Tally messages;

    /// Each beat's ping is sent once.
    void ping(int beat);
    /// Sends the next beat's ping now if it is due by then. Along with other lines, it costs no write of its own.
    void ping_if_due_by(Clock::time_point time);
};

}  // namespace hanpan::net
