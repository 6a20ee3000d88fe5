#include "net/wire/state_lines.hpp"

#include "engine/core/json/codec.hpp"

namespace hanpan::net::report {
namespace {

/// Starts one more member of the object that `line` holds so far.
json::Writer member(std::string& line, std::string_view key) {
    line += ',';
    json::Writer out(line);
    out.key(key);
    return out;
}

Seats asked_among(const Seats& seats, const TurnMatch* turns) {
    Seats asked = seats;
    asked.erase_if([&](Seat seat) { return !turns || !turns->is_asked(seat); });
    return asked;
}

void write_offers(json::Writer out, const TurnMatch* turns, const Seats& asked) {
    out.begin_array();
    for (const Seat seat : asked) {
        out.begin_object();
        out.key("seat").integer(seat.index());
        turns->write_legal(out.key("legal"), seat);
        out.end_object();
    }
    out.end_array();
}

void write_leads(json::Writer out, std::span<const Lead> leads) {
    out.begin_array();
    for (const Lead& lead : leads) {
        out.begin_object();
        out.key("seat").integer(lead.seat.index());
        out.key("tick").integer(lead.tick);
        out.key("ticks").integer(lead.ticks);
        out.end_object();
    }
    out.end_array();
}

std::vector<json::Value> items_if_any(const json::Value& list) {
    return list.is_null() ? std::vector<json::Value>() : list.items();
}

Seat own_seat(const json::Value& entry, const Seats& seats) {
    const auto seat = json::read<Seat>(entry["seat"]);
    if (!seats.contains(seat)) throw json::Error("expected one of this computer's seats");
    return seat;
}

}  // namespace

void StateLines::prepare(Match& match, Events events, std::optional<std::chrono::milliseconds> time_left,
                         std::optional<Seat> timed_out) {
    match_ = &match;
    shared_.clear();
    json::Writer out(shared_);
    out.begin_object();
    out.key("t").word("state");
    out.key("version").integer(match.version());
    out.key("ask").integer(match.ask());
    json::write(out.key("outcome"), match.outcome());
    if (time_left) out.key("time_left_ms").integer(time_left->count());
    if (timed_out) out.key("timed_out").integer(timed_out->index());
    out.key("events");
    events == Events::told ? match.write_events(out) : out.raw("[]");
    view_begins_ = shared_.size();
    match.write_view(out.key("view"), std::nullopt);
}

std::string_view StateLines::line_for(const Seats& seats, std::span<const Lead> leads) {
    // Players who share a computer share its screen, so it is told none of their secrets.
    if (seats.size() == 1 && match_->has_secret(seats[0])) {
        line_.assign(shared_, 0, view_begins_);
        json::Writer out = member(line_, "view");
        match_->write_view(out, seats[0]);
    } else {
        line_ = shared_;
    }

    const TurnMatch* turns = match_->by_turns();
    const Seats asked = asked_among(seats, turns);
    json::Writer legal = member(line_, "legal");
    asked.empty() ? legal.raw("[]") : turns->write_legal(legal, asked[0]);
    if (seats.size() > 1) write_offers(member(line_, "offers"), turns, asked);
    if (!leads.empty()) write_leads(member(line_, "leads"), leads);
    return line_ += "}\n";
}

Snapshot read_snapshot(const json::Value& message, const Seats& seats) {
    // Far beyond any game, and small enough to do sums with.
    constexpr json::Rule count = json::within(0, INT32_MAX);
    Snapshot snapshot{.version = json::read<std::int64_t>(message["version"], count),
                      .ask = json::read<std::int64_t>(message["ask"], count),
                      .view = message["view"],
                      .events = message["events"],
                      .outcome = json::read<std::optional<Outcome>>(message["outcome"]),
                      .arrived = std::chrono::steady_clock::now()};
    snapshot.timed_out = json::read<std::optional<Seat>>(message["timed_out"]);
    snapshot.is_missed = json::read<std::optional<bool>>(message["missed"]).value_or(false);
    if (!snapshot.view.is_object() || !snapshot.events.is_array()) throw json::Error("expected a view and events");
    // Several times any move's, and few enough that their payments can be added up and watched.
    constexpr std::size_t most_events = 200;
    if (snapshot.events.items().size() > most_events) throw json::Error("expected one move's events");
    if (const auto left = json::read<std::optional<int>>(message["time_left_ms"], count)) {
        snapshot.time_left = std::chrono::milliseconds(*left);
    }

    const auto offer = [&](Seat seat, const json::Value& legal) {
        if (!legal.items().empty()) snapshot.offers.push_back({seat, legal});
    };
    if (seats.size() == 1) offer(seats[0], message["legal"]);
    for (const json::Value& entry : items_if_any(message["offers"])) offer(own_seat(entry, seats), entry["legal"]);
    for (const json::Value& entry : items_if_any(message["leads"])) {
        snapshot.leads.push_back(
            {own_seat(entry, seats), entry["tick"].integer(), json::read<std::int16_t>(entry["ticks"])});
    }
    return snapshot;
}

}  // namespace hanpan::net::report
