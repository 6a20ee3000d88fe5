#include "net/table/round.hpp"

#include <algorithm>

namespace hanpan::net {

Round::Round(std::unique_ptr<Match> match, Setting setting) : match_(std::move(match)), setting_(std::move(setting)) {}

bool Round::is_anyone_in() const {
    return std::ranges::any_of(every_seat(match_->seats()), [this](Seat seat) {
        return setting_.seating.kind(seat) == SeatKind::human && !match_->is_out(seat);
    });
}

void Round::show(const Member& member) const {
    report::StateLines& lines = setting_.house.state_lines;
    lines.prepare(*match_, report::StateLines::Events::left_out, time_left());
    member.send(lines.line_for(setting_.seating.seats_of(member)));
}

bool Round::publish(std::optional<Seat> timed_out) {
    report::StateLines& lines = setting_.house.state_lines;
    lines.prepare(*match_, report::StateLines::Events::told, time_left(), timed_out);
    if (setting_.journal.is_recording()) {
        setting_.journal.note_state(lines.line_for({}), match_->version(), match_->outcome().has_value());
    }
    const Clock::time_point soon = Clock::now() + setting_.house.limits.beat / 2;
    for (const Member& member : setting_.seating.members()) {
        if (!member.is_online()) continue;
        const Seats seats = setting_.seating.seats_of(member);
        member.send(lines.line_for(seats, take_leads(seats)));
        member.visitor->ping_if_due_by(soon);
    }
    match_->forget_events();
    if (!match_->outcome()) return true;
    setting_.on_over();
    return false;
}

}  // namespace hanpan::net
