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

microseconds time_since(Clock::time_point then) {
    return std::chrono::duration_cast<microseconds>(Clock::now() - then);
}

}  // namespace

Guest::Guest(Loop& loop, const Limits& limits, Archive& archive, std::function<void(Update)> deliver)
    : loop_(loop), limits_(limits), recorder_(archive), deliver_(std::move(deliver)) {}

void Guest::connect(std::unique_ptr<Link> link, const request::Hello& hello) {
    link_ = std::move(link);
    const auto on_loss = [this](Link::Loss loss) {
        end(loss == Link::Loss::line_too_long ? Fault::bad_host : Fault::host_lost);
    };
    link_->open({.on_line = [this](std::string_view line) { hear(line); },
                 .on_loss = on_loss,
                 .longest_line = limits_.host_line,
                 .most_unread_output = limits_.unread_output});
    link_->send(request::line_of(hello));
    for (const std::string& line : std::exchange(unsent_, {})) link_->send(line);
    beat();
}

void Guest::send(const std::string& line) {
    if (link_) {
        link_->send(line);
    } else if (!has_ended_) {
        unsent_.push_back(line);
    }
}

void Guest::leave() {
    send(request::line_of(request::Leave{}));
    link_.reset();
}

void Guest::end(Fault fault) {
    end({Ended{std::string(name_of(fault))}});
}

void Guest::end(Update last) {
    if (std::exchange(has_ended_, true)) return;
    link_.reset();
    pulse_.cut();
    deliver_(std::move(last));
}

void Guest::hear(std::string_view line) {
    silent_beats_ = 0;
    json::Value message;
    std::optional<Update::News> news;
    try {
        message = json::Value::parse(line);
        news = understand(message);
        if (news) recorder_.note({*news, message});
    } catch (const json::Error&) {
        return end(Fault::bad_host);
    }
    if (!news) return;
    const bool is_last = std::holds_alternative<Ended>(*news);
    Update update{*std::move(news), std::move(message)};
    is_last ? end(std::move(update)) : deliver_(std::move(update));
}

std::optional<Update::News> Guest::understand(const json::Value& message) {
    const std::string_view type = message["t"].string();
    if (type == "error") {
        const std::string code = report::read_error_code(message);
        const json::Value closing = message["closing"];
        if (!is_welcomed() || (!closing.is_null() && closing.boolean())) return Ended{code};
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
        if (!is_welcomed()) throw json::Error("expected a welcome first");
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
    return std::nullopt;
}

void Guest::beat() {
    if (silent_beats_++ > limits_.silent_beats) return end(Fault::host_silent);
    send(report::ping_line(time_since(began_).count()));
    loop_.after(limits_.beat, pulse_.guard([this] { beat(); }));
}

void Guest::time_round_trip(const json::Value& pong) {
    const microseconds now = time_since(began_);
    const microseconds latest = now - std::clamp(microseconds(pong["n"].integer()), microseconds(0), now);
    const microseconds lately = round_trip_;
    round_trip_ = lately == microseconds(0) ? latest : (lately * 3 + latest) / 4;
}

}  // namespace hanpan::net
