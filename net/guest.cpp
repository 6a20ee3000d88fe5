#include "net/guest.hpp"

#include <algorithm>

#include "net/wire/reports.hpp"
#include "net/wire/state_lines.hpp"

namespace hanpan::net {
namespace {

using std::chrono::microseconds;

void expect_at_table(const Seats& seats, int seats_at_table) {
    if (std::ranges::any_of(seats, [&](Seat seat) { return seat.index() >= seats_at_table; })) {
        throw json::Error("expected a seat that the table has");
    }
}

Fault fault_of(Link::Loss loss) {
    if (loss == Link::Loss::untrusted) return Fault::wrong_fingerprint;
    return loss == Link::Loss::line_too_long ? Fault::bad_host : Fault::host_lost;
}

microseconds time_since(Clock::time_point then) {
    return std::chrono::duration_cast<microseconds>(Clock::now() - then);
}

}  // namespace

void Guest::connect(std::unique_ptr<Link> link, request::Hello hello) {
    hang_up();
    link_ = std::move(link);
    link_->open({.on_line = [this](std::string_view line) { hear(line); },
                 .on_loss = [this](Link::Loss loss) { lose(fault_of(loss)); },
                 .longest_line = limits_.host_line,
                 .most_unread_output = limits_.unread_output});
    hello.rules = rules_fingerprint();
    hello.release = this_release();
    link_->send(request::line_of(hello));
    for (const std::string& line : std::exchange(unsent_, {})) link_->send(line);
    ping();
}

void Guest::send(const std::string& line) {
    // Few enough that sending them all at once stays within the host's limit.
    constexpr std::size_t most_unsent = 32;
    if (link_) {
        link_->send(line);
    } else if (unsent_.size() < most_unsent) {
        unsent_.push_back(line);
    }
}

void Guest::hang_up() {
    link_.reset();
    seats_.reset();
    seats_at_table_ = 0;
    silent_ticks_ = 0;
}

void Guest::tick() {
    if (!link_) return;
    if (++silent_ticks_ > limits_.silent_beats * ticks_per_beat) return lose(Fault::host_silent);
    if (++ticks_ % ticks_per_beat == 0) ping();
}

void Guest::lose(Fault fault) {
    hang_up();
    ear_.on_loss({Ended{std::string(name_of(fault))}});
}

void Guest::hear(std::string_view line) {
    silent_ticks_ = 0;
    try {
        const json::Value message = json::Value::parse(line);
        std::optional<Update::News> news = understand(message);
        if (!news) return;
        if (!std::holds_alternative<Ended>(*news)) return ear_.on_update({*std::move(news), message});
        hang_up();
        ear_.on_loss({*std::move(news), message});
    } catch (const json::Error&) {
        lose(Fault::bad_host);
    }
}

std::optional<Update::News> Guest::understand(const json::Value& message) {
    const std::string_view type = message["t"].string();
    if (type == "error") {
        const std::string code = report::read_error_code(message);
        const json::Value closing = message["closing"];
        if (!seats_ || (!closing.is_null() && closing.boolean())) return Ended{code};
        return Refused{code};
    }
    if (type == "ping") send(request::line_of(request::Pong{{message["n"]}}));
    if (type == "pong") time_round_trip(message);
    return understand_table(type, message);
}

// Screens rely on the order welcome, roster, snapshot, and on every seat that they are told of being in the roster.
std::optional<Update::News> Guest::understand_table(std::string_view type, const json::Value& message) {
    if (type == "welcome") {
        Welcome welcome = report::read_welcome(message);
        seats_ = welcome.seats;
        seats_at_table_ = 0;
        return welcome;
    }
    if (type == "lobby") {
        if (!seats_) throw json::Error("expected a welcome first");
        Roster roster = report::read_roster(message);
        seats_at_table_ = static_cast<int>(roster.seats.size());
        expect_at_table(*seats_, seats_at_table_);
        return roster;
    }
    if (type == "state") {
        if (seats_at_table_ == 0) throw json::Error("expected a roster first");
        Snapshot snapshot = report::read_snapshot(message, *seats_);
        if (snapshot.outcome) expect_at_table(snapshot.outcome->winners, seats_at_table_);
        return snapshot;
    }
    if (type == "chat") return report::read_chat(message);
    if (type == "reaction") return report::read_reaction(message);
    return std::nullopt;
}

void Guest::ping() {
    send(report::ping_line(time_since(began_).count()));
}

void Guest::time_round_trip(const json::Value& pong) {
    const microseconds now = time_since(began_);
    const microseconds latest = now - std::clamp(microseconds(pong["n"].integer()), microseconds(0), now);
    const microseconds lately = round_trip_;
    round_trip_ = lately == microseconds(0) ? latest : (lately * 3 + latest) / 4;
}

}  // namespace hanpan::net
