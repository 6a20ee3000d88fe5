#include "net/table/table.hpp"

#include <algorithm>

#include "engine/games.hpp"
#include "net/player_text.hpp"
#include "net/table/real_time_round.hpp"
#include "net/wire/reports.hpp"

namespace hanpan::net {
namespace {

std::string owner_name(const TablePlan& plan) {
    const auto first = std::ranges::find(plan.seats, SeatKind::human, &SeatPlan::kind);
    const std::string name = clean_name(first == plan.seats.end() ? plan.watcher : first->name);
    return name.empty() ? "Host" : name;
}

json::Value as_json(const Options& options) {
    std::string text;
    json::Writer out(text);
    options.write(out);
    return json::Value::parse(text);
}

template <class AnyOptions>
AnyOptions set_from(const json::Value& object, AnyOptions options) {
    options.set_all(object);
    return options;
}

// Each of these goes on rising, and guests refuse one that has passed its range.
void check_counters(const Checkpoint& checkpoint) {
    const TableRecord& record = checkpoint.roster.record;
    if (std::max<std::int64_t>({checkpoint.version, checkpoint.ask, record.revision, record.epoch, record.match}) >
        last_epoch / 2) {
        throw BadSetup("the game has gone on for longer than any can");
    }
}

std::unique_ptr<Match> match_at(const Checkpoint& checkpoint) {
    check_counters(checkpoint);
    const Rules& rules = game_named(checkpoint.roster.record.game);
    try {
        std::unique_ptr<Match> match = rules.resume(checkpoint.view, checkpoint.version, checkpoint.ask);
        if (match->by_turns() && match->seats() == std::ssize(checkpoint.roster.seats)) return match;
    } catch (const json::Error& error) {
        throw BadSetup(std::string("the position cannot be played on: ") + error.what());
    }
    throw BadSetup("the position does not fit its table");
}

}  // namespace

Table::Table(House& house, const TablePlan& plan, std::string room, std::string owner_key)
    : house_(house),
      rules_(&game_named(plan.game)),
      id_(random_id()),
      room_(std::move(room)),
      pace_(plan.pace),
      starts_by_itself_(plan.starts_by_itself) {
    const int seats = static_cast<int>(plan.seats.size());
    set_options(plan.options.offered().empty() ? rules_->usual_options() : plan.options);
    set_options(plan.table_options);
    rules_->check(seats, options_);

    seating_.lineup().resize(seats);
    Member& owner = seating_.add_member(owner_name(plan), std::move(owner_key));
    for (const Seat seat : every_seat(seats)) {
        const SeatPlan& planned = plan.seats[seat.index()];
        if (planned.kind == SeatKind::human) seating_.sit(seat, owner, clean_name(planned.name));
        if (planned.kind == SeatKind::bot) seating_.set_bot(seat, planned.level);
    }
}

Table::Table(House& house, const Checkpoint& checkpoint)
    : house_(house),
      rules_(&game_named(checkpoint.roster.record.game)),
      id_(checkpoint.roster.record.table),
      room_(checkpoint.roster.record.room),
      earlier_options_(checkpoint.roster.record.earlier_options),
      pace_(checkpoint.roster.record.pace_ms),
      starts_by_itself_(checkpoint.roster.record.starts_by_itself),
      evening_(checkpoint.roster.tally),
      match_number_(checkpoint.roster.record.match),
      counted_match_(checkpoint.roster.phase == TablePhase::over ? match_number_ : 0),
      is_ended_early_(checkpoint.has_game() && checkpoint.roster.is_ended_early),
      epoch_(checkpoint.roster.record.epoch),
      is_provisional_(checkpoint.roster.record.is_provisional),
      revision_(checkpoint.roster.record.revision) {
    const Roster& roster = checkpoint.roster;
    set_options(set_from(roster.options, rules_->usual_options()));
    set_options(set_from(roster.table_options, TableOptions()));
    seating_.restore(roster);
    checkpoint.has_game() ? play(match_at(checkpoint)) : hold_seats_as_in(roster);
}

void Table::hold_seats_as_in(const Roster& roster) {
    if (roster.record.computers.empty()) throw BadSetup("nobody was at that table");
    check_counters(Checkpoint(roster));
    rules_->check(seating_.count(), rules_->usual_options());
    for (const Seat seat : every_seat(seating_.count())) {
        const Occupant& occupant = roster.seats[seat.index()];
        if (Member* holder = seating_.holder(seat)) {
            holder->is_ready = occupant.ready;
            holder->has_stand_in = false;
        } else if (occupant.kind != SeatKind::bot) {
            seating_.set_bot(seat, std::nullopt);
        }
    }
    if (roster.phase != TablePhase::lobby) ++match_number_;
}

void Table::stop_holding_seats() {
    if (phase_ != TablePhase::lobby) return;
    seating_.lineup().clear_absentees();
    seating_.forget_absentees();
    settle();
}

Heading Table::heading() const {
    return {std::string(rules_->info().id), room_, id_, match_number_, house_.keeping.keeper};
}

void Table::check(const Checkpoint& checkpoint) {
    match_at(checkpoint);
    set_from(checkpoint.roster.options, game_named(checkpoint.roster.record.game).usual_options());
    set_from(checkpoint.roster.table_options, TableOptions());
}

FoundTable Table::listing() const {
    return {.room = room_,
            .game = std::string(rules_->info().id),
            .host = seating_.owner().name,
            .open_seats = open_seats(),
            .playing = phase_ != TablePhase::lobby,
            .table = id_,
            .is_at_result = phase_ == TablePhase::over};
}

int Table::open_seats() const {
    return takes_newcomers() ? seating_.count(SeatKind::open) + most_seats_unasked() - seating_.count() : 0;
}

bool Table::is_anyone_online() const {
    return std::ranges::any_of(seating_.members(), &Member::is_online);
}

bool Table::try_to_seat(Visitor& visitor, const std::string& name) {
    forget_namesake(name);
    if (try_to_reseat(visitor, name)) return true;
    const std::optional<Seat> seat = takes_newcomers() && seating_.lineup().has_room()
                                         ? seating_.lineup().find_open_seat(most_seats_unasked())
                                         : std::nullopt;
    if (!seat) return false;
    Member& member = seating_.add_member(name, visitor.key);
    attach(visitor, member);
    seating_.sit(*seat, member);
    bring_in(*seat, member);
    return true;
}

void Table::let_watch(Visitor& visitor, const std::string& name) {
    forget_namesake(name);
    take_back(visitor, seating_.add_member(name, visitor.key));
}

Visitor* Table::take_back(Visitor& visitor, Member& member) {
    Visitor* replaced = member.visitor;
    if (replaced) replaced->table = nullptr;
    attach(visitor, member);
    if (round_) {
        announce();
        if (visitor.since) member.send(journal_.missed_since(*visitor.since));
        round_->show(member);
    }
    round_ ? carry_on() : settle();
    for (const std::string& line : std::exchange(member.unheard, {})) member.send(line);
    return replaced;
}

void Table::lose(const Visitor& visitor) {
    Member& member = seating_.member_on(visitor);
    const Seats seats = seating_.seats_of(member);
    // One that votes must go on counting, or both sides of a split could take themselves for the larger.
    const bool is_kept = phase_ == TablePhase::lobby ? member.votes && match_number_ > 1
                                                     : member.votes || !seating_.only_watches(member);
    if (!is_kept) return see_off(visitor);

    member.visitor = nullptr;
    if (RealTimeRound* round = running()) {
        for (const Seat seat : seats) round->release_keys(seat);
        if (&member == &seating_.owner()) round->pause(false);  // since nobody else could
    }
    settle();
}

void Table::see_off(const Visitor& visitor) {
    remove(seating_.member_on(visitor));
}

void Table::excuse(const Visitor& visitor) {
    Member& member = seating_.member_on(visitor);
    if (!keeps_seats() || seating_.seats_of(member).empty()) return see_off(visitor);
    member.votes = false;
    member.has_stand_in = table_options_.seconds_to_stand_in().has_value();
    lose(visitor);
}

void Table::give_up_hosting(const Visitor& visitor) {
    Member& member = seating_.member_on(visitor);
    // Were it seen off, the last roster would name the next member as the host, whoever is then chosen.
    const bool leaves_its_name = keeps_seats() && seating_.seats_of(member).empty() && has_heir(roster());
    if (keeps_seats() && !leaves_its_name) return excuse(visitor);
    if (!leaves_its_name && !outlasts_its_host(roster())) return;
    if (leaves_its_name) seating_.lineup().release(member);
    member.votes = false;
    announce();
}

void Table::turn_into_copy(std::string room) {
    id_ = random_id();
    room_ = std::move(room);
    for (Member& member : seating_.members()) {
        member.told.reset();
        if (member.is_online()) continue;
        member.votes = false;
        member.port = 0;
        member.has_stand_in = true;
    }
    announce();
    round_->begin();
    carry_on();
}

void Table::remove(const Member& member) {
    const Seats seats = seating_.seats_of(member);
    seating_.remove_member(member);
    // After a result the seats keep their names, which the result is told with.
    if (phase_ != TablePhase::over) {
        const std::optional<Level> heir = takes_newcomers() ? std::nullopt : std::optional(Level::normal);
        for (const Seat seat : seats) seating_.set_bot(seat, heir);
    }
    if (seating_.members().empty()) {
        if (keeps_seats()) announce();  // so that its file says that nobody is coming back
        return;
    }

    const bool was_playing = phase_ == TablePhase::playing;
    settle();
    for (const Seat seat : seats) {
        if (RealTimeRound* round = running(); round && was_playing) round->leave(seat);
    }
}

void Table::tell_everyone(const Chat& chat) {
    constexpr std::size_t most_unheard = 20;
    const std::string line = report::line_of(chat);
    for (Member& listener : seating_.members()) {
        listener.send(line);
        if (listener.is_online() || chat.reaction) continue;
        if (listener.unheard.size() == most_unheard) listener.unheard.erase(listener.unheard.begin());
        listener.unheard.push_back(line);
    }
}

// A tie goes to the host's side: the other needs more than half to choose a new one.
bool Table::is_cut_off() const {
    return keeps_seats() && !is_provisional_ && seating_.margin_of_votes() < 0;
}

RealTimeRound* Table::running() const {
    return phase_ == TablePhase::playing ? round_->in_real_time() : nullptr;
}

// A real-time table grows for whoever comes. Any other keeps the size that its owner chose.
int Table::most_seats_unasked() const {
    return rules_->is_real_time() ? rules_->info().most_seats : seating_.count();
}

bool Table::is_everyone_ready(const Member* except) const {
    return std::ranges::all_of(seating_.members(), [&](const Member& member) {
        return member.is_ready || &member == except || !member.is_online() || seating_.seats_of(member).empty();
    });
}

void Table::attach(Visitor& visitor, Member& member) {
    visitor.table = this;
    member.visitor = &visitor;
    member.told.reset();
    member.is_steered_by_bot = member.is_learning = false;
    member.has_stand_in = false;
}

void Table::bring_in(Seat seat, const Member& member) {
    announce();
    RealTimeRound* round = running();
    if (!round) return;
    round->join(seat);
    if (round->is_ticking()) round->show(member);
    carry_on();
}

// An option that needs a certain number of players goes back to its usual value when the table has another.
void Table::fit_options() {
    Options fitted = options_;
    for (const Option& option : fitted.offered()) {
        if (option.needs_seats != 0 && option.needs_seats != seating_.count()) {
            fitted.set(option.key, option.spell(option.usual));
        }
    }
    set_options(fitted);
}

void Table::set_options(Options options) {
    options_ = std::move(options);
    options_json_ = as_json(options_);
}

void Table::set_options(TableOptions options) {
    table_options_ = std::move(options);
    if (house_.reach == Reach::server) table_options_.set("private", "on");
    table_options_json_ = as_json(table_options_);
}

}  // namespace hanpan::net
