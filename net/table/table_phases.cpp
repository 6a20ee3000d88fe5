#include <algorithm>

#include "net/table/real_time_round.hpp"
#include "net/table/table.hpp"
#include "net/table/turn_round.hpp"
#include "net/wire/reports.hpp"

namespace hanpan::net {

void Table::settle() {
    const bool is_rematch = phase_ == TablePhase::over && is_rematch_agreed();
    if (is_rematch) {
        return_to_lobby();
        if (rules_->is_real_time()) seating_.lineup().resize(std::max(seating_.players(), rules_->info().fewest_seats));
    }
    if (phase_ == TablePhase::lobby && seating_.lineup().seat_those_who_fit(rules_->info().most_seats)) fit_options();
    const bool may_start = phase_ == TablePhase::lobby && (is_rematch || starts_by_itself_) &&
                           std::ranges::all_of(seating_.members(), &Member::is_online);
    if (may_start && seating_.count(SeatKind::open) == 0 && is_everyone_ready()) return start_match();
    time_held_seats();
    announce();
    carry_on();
}

void Table::return_to_lobby() {
    round_.reset();
    seating_.lineup() = next_lineup();
    seating_.forget_absentees();
    fit_options();
    phase_ = TablePhase::lobby;
    is_ended_early_ = are_turns_paused_ = false;
    ++match_number_;
}

void Table::start_match() {
    fit_options();
    house_.log({Happening::Kind::started, id_, std::string(rules_->info().id)});
    play(rules_->start(seating_.count(), options_, house_.dice));
}

void Table::play(std::unique_ptr<Match> match) {
    const auto on_over = [this, &played = *match] { end_match(*played.outcome()); };
    Round::Setting setting{house_, seating_, table_options_, journal_, pace_, on_over};
    if (rules_->is_real_time()) {
        round_ = std::make_unique<RealTimeRound>(std::move(match), std::move(setting));
    } else {
        round_ = std::make_unique<TurnRound>(std::move(match), std::move(setting));
    }
    if (TurnRound* round = round_->by_turns(); round && is_ended_early_) round->hurry();
    phase_ = TablePhase::playing;
    announce();
    round_->begin();
    carry_on();
}

void Table::end_match(const Outcome& outcome) {
    const bool is_new = std::exchange(counted_match_, match_number_) != match_number_;
    // A round in real time is played together, so nobody has failed to win it.
    const bool counts = !is_ended_early_ && !(rules_->is_real_time() && outcome.winners.empty());
    if (is_new) evening_.count(seating_.roster().seats, counts ? std::optional(outcome) : std::nullopt);
    house_.log({Happening::Kind::finished, id_, std::string(rules_->info().id)});
    phase_ = TablePhase::over;
    for (Member& member : seating_.members()) {
        member.is_ready = member.is_learning = false;
        if (member.is_online()) member.has_stand_in = false;
        time_stand_in(member, true);
    }
    announce();
}

Roster Table::roster() const {
    Roster roster = seating_.roster();
    roster.options = options_json_;
    roster.table_options = table_options_json_;
    for (Occupant& occupant : roster.seats) occupant.is_steered_by_bot &= rules_->is_real_time();
    roster.phase = phase_;
    roster.paused = running() && running()->is_paused();
    roster.is_cut_off = is_cut_off();
    roster.tally = evening_.tally();
    roster.is_ended_early = is_ended_early_;
    if (phase_ == TablePhase::over) roster.next = people_among(next_lineup().seated());
    roster.record = {.game = std::string(rules_->info().id),
                     .room = room_,
                     .table = id_,
                     .match = match_number_,
                     .epoch = epoch_,
                     .is_provisional = is_provisional_,
                     .revision = revision_,
                     .pace_ms = static_cast<int>(pace_.count()),
                     .starts_by_itself = starts_by_itself_,
                     .reach = house_.reach,
                     .computers = std::move(roster.record.computers),
                     .earlier_options = earlier_options_};
    return roster;
}

void Table::carry_on() {
    if (phase_ != TablePhase::playing) return;
    const bool is_waiting = is_cut_off() || seating_.is_deserted();
    for (Member& member : seating_.members()) time_stand_in(member, is_waiting);
    round_->carry_on(is_waiting || (are_turns_paused_ && !is_ended_early_));
}

// The time runs only while play does, so that after an outage everyone has as long to get back.
void Table::time_stand_in(Member& member, bool is_waiting) {
    const std::optional<int> seconds = table_options_.seconds_to_stand_in();
    const bool is_due = seconds && !is_waiting && !member.is_online() && !member.has_stand_in;
    if (std::exchange(member.is_stand_in_due, is_due) == is_due) return;
    member.stand_in_timer.cut();
    if (!is_due) return;
    house_.loop.after(*seconds * house_.limits.beat, member.stand_in_timer.guard([this, &member] {
        member.has_stand_in = true;
        settle();
    }));
}

// A host that has lost most of its computers keeps their seats, and so goes on looking: they may have a new host.
// A server's hall decides how long it waits.
void Table::time_held_seats() {
    const bool holds_seats =
        phase_ == TablePhase::lobby && !std::ranges::all_of(seating_.members(), &Member::is_online);
    if (!holds_seats || house_.reach == Reach::server) return;
    held_seats_timer_.cut();
    house_.loop.after(house_.limits.beats_to_hold_a_seat * house_.limits.beat, held_seats_timer_.guard([this] {
        if (seating_.margin_of_votes() >= 0) stop_holding_seats();
    }));
}

void Table::announce() {
    const bool is_confirmed = is_provisional_ && seating_.margin_of_votes() > 0;
    if (is_confirmed) {
        is_provisional_ = false;
        epoch_ = next_epoch(epoch_, seating_.seats_of(seating_.owner()));
    }
    ++revision_;
    const std::string roster_line = report::line_of(roster());
    journal_.turn_to(heading());
    journal_.note_roster(roster_line);

    for (Member& member : seating_.members()) {
        if (!member.is_online()) continue;
        const Member::Place place{match_number_, seating_.seats_of(member), &member == &seating_.owner(),
                                  std::string(rules_->info().id), member.name};
        if (std::exchange(member.told, place) != place) {
            member.send(report::line_of(Welcome{.game = place.game,
                                                .room = room_,
                                                .table = id_,
                                                .match = place.match,
                                                .seats = place.seats,
                                                .is_owner = place.is_owner,
                                                .token = member.visitor->token,
                                                .name = place.name}));
        }
        member.send(roster_line);
    }
}

}  // namespace hanpan::net
