#include "net/table/reception.hpp"

#include <algorithm>

#include "engine/core/overloaded.hpp"
#include "net/player_text.hpp"
#include "net/wire/reports.hpp"

namespace hanpan::net {
namespace {

void tidy(std::string& text, int longest) {
    if (is_longer_than(text, longest))
        throw Breach{Fault::too_big, "at most " + std::to_string(longest) + " characters"};
    if (has_control_characters(text)) throw Breach{Fault::bad_text};
    text = clean_text(text, longest);
}

// Before any other field, whose meaning another protocol may have changed.
void check_protocol(const json::Value& hello) {
    const std::int64_t protocol = hello["protocol"].integer();
    if (protocol != protocol_version)
        throw Breach{protocol < protocol_version ? Fault::guest_older : Fault::host_older};
}

void check_rules(const request::Hello& hello) {
    if (!hello.rules || hello.rules == rules_fingerprint()) return;
    if (hello.release == this_release()) throw Breach{Fault::other_rules};
    throw Breach{hello.release < this_release() ? Fault::guest_older : Fault::host_older};
}

}  // namespace

void Reception::admit(std::unique_ptr<Link> link, const Origin& origin) {
    visitors_.push_back({.link = std::move(link), .origin = origin, .next_beat = Clock::now() + limits_.beat});
    Visitor& visitor = visitors_.back();
    places_[&visitor] = std::prev(visitors_.end());
    const auto on_loss = [this, &visitor](Link::Loss loss) {
        loss == Link::Loss::line_too_long ? dismiss(visitor, {Fault::too_big, "the line is too long"})
                                          : forget(visitor, "lost");
    };
    visitor.link->open({.on_line = [this, &visitor](std::string_view line) { hear(visitor, line); },
                        .on_loss = on_loss,
                        .longest_line = limits_.guest_line,
                        .most_unread_output = limits_.unread_output});
    if (const auto objection = doorman_.see_in(origin)) return dismiss(visitor, {*objection});
    wait_for_beat();
}

void Reception::say_goodbye() {
    // The others then hold a roster in which the host no longer counts, and can choose its heir without it.
    for (const Visitor& visitor : visitors_) {
        const bool is_own = visitor.origin.kind == Origin::Kind::this_process;
        if (is_own && visitor.table) visitor.table->give_up_hosting(visitor);
    }
    const std::string line = report::parting_line(Fault::host_left);
    for (Visitor& visitor : visitors_) visitor.link->send(line);
}

void Reception::send_everyone_away(Fault why) {
    while (!visitors_.empty()) {
        visitors_.front().table = nullptr;
        dismiss(visitors_.front(), {why});
    }
}

void Reception::hold_hellos(bool is_holding) {
    is_holding_hellos_ = is_holding;
    if (is_holding) return;
    // Hearing one visitor may end its visit or another's.
    const auto next_held = [&] { return std::ranges::find_if(visitors_, [](auto& one) { return !one.held.empty(); }); };
    for (auto visitor = next_held(); visitor != visitors_.end(); visitor = next_held()) {
        const std::string line = std::move(visitor->held.front());
        visitor->held.erase(visitor->held.begin());
        hear(*visitor, line);
    }
}

void Reception::hear(Visitor& visitor, std::string_view line) {
    visitor.silent_beats = 0;
    try {
        understand(visitor, line);
    } catch (const Breach& breach) {
        dismiss(visitor, breach);
    } catch (const json::TooDeep& error) {
        dismiss(visitor, {Fault::too_big, error.what()});
    } catch (const json::Error& error) {
        dismiss(visitor, {Fault::bad_message, error.what()});
    }
}

void Reception::understand(Visitor& visitor, std::string_view line) {
    if (line.find_first_not_of(" \t\r") == std::string_view::npos) return count_message(visitor);
    const json::Value message = json::Value::parse(line);
    const bool is_hello = message["t"].string() == request::Hello::tag.name;
    if (is_holding_hellos_ && (is_hello || !visitor.held.empty())) {
        visitor.held.emplace_back(line);
        return count_message(visitor);
    }
    if (is_hello && !visitor.table) return greet(visitor, message);

    std::optional<request::Any> request;
    try {
        request = request::read(message);
    } catch (const json::Error&) {
        if (!visitor.table) throw;
        return refuse(visitor, name_of(Fault::bad_message));
    }
    if (!request) return count_message(visitor);
    if (!visitor.table) return answer_stranger(visitor, *request);
    if (is_hello) return refuse(visitor, name_of(Fault::bad_message));
    serve(visitor, *request);
}

void Reception::greet(Visitor& visitor, const json::Value& message) {
    check_protocol(message);
    auto hello = std::get<request::Hello>(*request::read(message));
    check_rules(hello);
    tidy(hello.name, longest_name);
    if (hello.name.empty()) hello.name = "Guest";
    Visitor* const replaced = hall_.greet(visitor, hello);
    visitor.name = visitor.table->member_with(visitor.key)->name;
    visitor.table_id = visitor.table->id();
    if (replaced) dismiss(*replaced, {Fault::replaced});
    log(Happening::Kind::joined, visitor);
}

void Reception::answer_stranger(Visitor& visitor, const request::Any& request) {
    count_message(visitor);
    if (const auto* knock = std::get_if<request::Knock>(&request)) {
        visitor.challenge = random_id();
        Presence presence{.at = visitor.origin.came_in_at, .challenge = visitor.challenge};
        if (voice_.vouch) {
            voice_.vouch(*knock, presence);
        } else if (hall_.table_with_id(knock->table)) {
            presence.role = Role::host;
        }
        return visitor.link->send(report::line_of(presence));
    }
    const auto* ballot = std::get_if<request::Ballot>(&request);
    if (!ballot) throw Breach{Fault::bad_message, "the first message is hello"};
    const std::optional<Promise> promise = voice_.vote ? voice_.vote(*ballot) : std::nullopt;
    if (!promise) throw Breach{Fault::illegal};
    visitor.link->send(report::line_of(*promise));
}

void Reception::serve(Visitor& visitor, request::Any& request) {
    if (const auto* leave = std::get_if<request::Leave>(&request)) {
        return forget(visitor, "leave", leave->for_now ? &Table::excuse : &Table::see_off);
    }
    const bool is_move =
        std::holds_alternative<request::Act>(request) || std::holds_alternative<request::Hold>(request);
    if (!is_move) count_message(visitor);

    std::visit(Overloaded{[](request::Say& say) { tidy(say.text, longest_chat); },
                          [](request::AddPlayer& add) { tidy(add.name, longest_name); },
                          [](request::LineUp& line_up) { tidy(line_up.name, longest_name); },
                          [](request::Rename& rename) { tidy(rename.to, longest_name); },
                          [&](request::Ping& ping) { visitor.link->send(request::line_of(request::Pong{ping})); },
                          [](auto&) {}},
               request);
    if (const auto refusal = visitor.table->grant(visitor, request)) {
        is_move ? refuse(visitor, *refusal) : visitor.link->send(report::refusal_line(*refusal));
    }
}

void Reception::refuse(Visitor& visitor, std::string_view code) {
    count_message(visitor);
    visitor.link->send(report::refusal_line(code));
}

void Reception::count_message(Visitor& visitor) const {
    if (visitor.origin.kind == Origin::Kind::this_process) return;
    if (visitor.messages.add(Clock::now(), std::chrono::seconds(1)) > limits_.messages_a_second) {
        throw Breach{Fault::too_fast};
    }
}

void Reception::wait_for_beat() {
    if (visitors_.empty() || std::exchange(is_waiting_for_beat_, true)) return;
    // A little late, so that a busy server wakes once for many visitors.
    house_.loop.at(visitors_.front().next_beat + limits_.beat / 500, [this] { beat_all_due(); });
}

void Reception::beat_all_due() {
    // A few at a time, so that moves get through in between.
    constexpr int most_at_once = 32;
    const Clock::time_point now = Clock::now();
    for (int done = 0; done < most_at_once && !visitors_.empty() && visitors_.front().next_beat <= now; ++done) {
        visitors_.splice(visitors_.end(), visitors_, visitors_.begin());
        visitors_.back().next_beat = now + limits_.beat;
        beat(visitors_.back());
    }
    is_waiting_for_beat_ = false;
    wait_for_beat();
}

void Reception::beat(Visitor& visitor) {
    if (visitor.origin.kind == Origin::Kind::this_process) return;
    ++visitor.beats;
    if (!visitor.table) {
        if (visitor.beats >= limits_.beats_to_hello) dismiss(visitor, {Fault::too_slow});
    } else if (++visitor.silent_beats > limits_.silent_beats) {
        dismiss(visitor, {Fault::silent});
    } else {
        visitor.ping(visitor.beats);
    }
}

void Reception::dismiss(Visitor& visitor, const Breach& breach) {
    visitor.link->send(report::parting_line(breach.fault, breach.detail));
    if (visitor.table_id.empty()) log(Happening::Kind::refused, visitor, name_of(breach.fault));
    forget(visitor, name_of(breach.fault));
}

void Reception::log(Happening::Kind kind, const Visitor& visitor, std::string_view why) const {
    house_.log({.kind = kind,
                .table = visitor.table_id,
                .address = visitor.origin.address,
                .name = visitor.name,
                .why = std::string(why)});
}

void Reception::forget(Visitor& visitor, std::string_view why, Departure departure) {
    if (!visitor.table_id.empty()) log(Happening::Kind::left, visitor, why);
    doorman_.see_out(visitor.origin);
    if (Table* table = visitor.table) {
        (table->*departure)(visitor);
        hall_.tidy(*table);
    }
    visitors_.erase(places_.extract(&visitor).mapped());
}

}  // namespace hanpan::net
