#include <algorithm>
#include <tuple>

#include "net/identity.hpp"
#include "net/room_code.hpp"
#include "net/station.hpp"

namespace hanpan::net {
namespace {

bool is_hosting(Role role) {
    return role == Role::host || role == Role::provisional_host;
}

/// Of two hosts of one table, the lesser gives way.
auto claim(int epoch, Role role, const std::string& key) {
    return std::tuple(epoch, role == Role::host, key);
}

}  // namespace

void Station::begin_seeking(Fault cause) {
    guest_.hang_up();
    acts_.lose_link();
    absence_ = Absence{cause};
    const bool can_host = host_ && host_->listener && memory_.latest() && memory_.record().computer(memory_.key);
    if (can_host && memory_.record().reach != Reach::server) {
        election_.emplace(loop_, limits_, memory_, [this](const Checkpoint& checkpoint) { take_over(checkpoint); });
        election_->review();
    }
    review_search();
    publish_status();
}

void Station::review_search() {
    const TableRecord& record = memory_.record();
    const bool misses_someone = is_host_ && std::ranges::any_of(record.computers, [](const Computer& one) {
                                    return one.port != 0 && !one.online;
                                });
    // A link that has gone quiet is kept while another is tried, since it may be only slow.
    const bool is_urgent = absence_ || guest_.is_quiet() || memory_.roster.is_cut_off;
    if (record.table.empty() || !(is_host_ ? misses_someone : absence_ || guest_.is_quiet())) return search_.reset();

    if (!search_) {
        const std::string bind = bind_.empty() && record.reach == Reach::loopback ? "127.0.0.1" : bind_;
        search_.emplace(loop_, limits_, memory_, bind,
                        [this](const Destination& place, const Presence& presence, std::unique_ptr<Link> link) {
                            hear_answer(place, presence, std::move(link));
                        });
    }
    if (is_urgent || ticks_ % ticks_per_beat == 0) search_->knock_all(is_host_);
}

int Station::beats_to_wait() const {
    if (memory_.is_mid_game()) return limits_.abandoned_beats;
    if (memory_.server() && was_welcomed_) return limits_.beats_to_return;
    // A link that broke with a word is unlikely to mend, and one that went silent may.
    return absence_->cause == Fault::host_silent ? 60 : limits_.silent_beats;
}

void Station::review_absence() {
    if (++absence_->ticks > beats_to_wait() * ticks_per_beat) return end(absence_->cause);

    if (election_) election_->review();
    const bool has_looked = absence_->is_resuming && !memory_.server() && absence_->ticks >= ticks_per_beat / 2;
    if (has_looked && !(election_ && election_->is_promising())) resume_alone();
}

void Station::hear_answer(const Destination& place, const Presence& presence, std::unique_ptr<Link> link) {
    if (should_follow(presence)) {
        if (is_host_) step_down();
        follow(place, presence, std::move(link));
    } else if (is_host_) {
        // Somebody has promised to follow no host of this epoch, so a new one must be agreed.
        if (role() == Role::host && presence.epoch > memory_.promised) {
            step_down();
            begin_seeking(Fault::moved);
        }
    } else if (presence.role == Role::stranger) {
        const bool may_have_moved = memory_.is_worth_hosting() && memory_.record().reach != Reach::server;
        if (absence_ && !may_have_moved) absence_->is_resuming ? resume_alone() : end(absence_->cause);
    } else if (election_) {
        election_->hear(place, presence);
    }
}

bool Station::should_follow(const Presence& presence) const {
    if (!is_hosting(presence.role)) return false;
    if (is_host_)
        return claim(presence.epoch, presence.role, presence.key) > claim(memory_.promised, role(), memory_.key);
    if (!absence_ && !guest_.is_quiet()) return false;
    if (memory_.record().reach == Reach::server) return true;
    if (presence.role == Role::host) return presence.epoch >= memory_.promised;

    // A game that was resumed from a file may be behind, so it is the last resort of all but its own guests.
    const TableRecord& record = memory_.record();
    const bool is_own_host = record.is_provisional && record.computer(presence.key) == record.computers.data();
    const bool has_waited = absence_ && (absence_->is_resuming || absence_->ticks >= ticks_per_beat / 2);
    return is_own_host || (has_waited && !(election_ && election_->is_promising()));
}

void Station::follow(const Destination& place, const Presence& presence, std::unique_ptr<Link> link) {
    request::Hello hello{.name = name_};
    hello.table = memory_.record().table;
    hello.key = memory_.key;
    hello.proof = sign(memory_.token, text_to_return(hello.table, presence.challenge));
    hello.watch = memory_.seats.empty();
    hello.or_anew = hello.watch || !memory_.is_seat_kept();
    hello.since = memory_.seen;

    memory_.host = place;
    memory_.promised = presence.epoch;
    acts_.lose_link();
    stop_seeking();
    connect(std::move(link), hello);
}

void Station::take_over(const Checkpoint& checkpoint) {
    guest_.hang_up();
    acts_.lose_link();
    recorder_.leave_game_to_table(true);
    try {
        host().hall.restore(checkpoint);
    } catch (const BadSetup&) {
        return end(Fault::bad_host);
    }
    memory_.note(checkpoint.roster);
    memory_.promised = checkpoint.roster.record.epoch;
    sit_at_own_table();
    stop_seeking();
}

void Station::resume_alone() {
    Checkpoint checkpoint = *memory_.checkpoint;
    checkpoint.hand_to(memory_.key);
    checkpoint.roster.record.is_provisional = true;
    for (Occupant& occupant : checkpoint.roster.seats) occupant.stand_in = false;  // they may be on their way
    take_over(checkpoint);
}

void Station::go_on_alone() {
    if (status().standing != Standing::cut_off) return;
    if (is_host_) return host_->hall.turn_into_copy(memory_.record().room);

    Checkpoint copy = *memory_.checkpoint;
    if (!copy.hand_to(memory_.key)) return;
    SystemDice dice;
    copy.roster.record.table = random_id();
    copy.roster.record.room = draw_room_code(dice);
    copy.roster.record.is_provisional = false;
    for (Computer& computer : copy.roster.record.computers) {
        computer.votes = false;
        computer.port = 0;
    }
    for (Occupant& occupant : copy.roster.seats) occupant.stand_in = true;
    take_over(copy);
}

void Station::stop_seeking() {
    absence_.reset();
    search_.reset();
    election_.reset();
    stranded_ticks_ = 0;
    if (host_) host_->reception.hold_hellos(false);
}

void Station::step_down() {
    guest_.hang_up();
    host_->stand_down();
    is_host_ = false;
    recorder_.leave_game_to_table(false);
}

Role Station::role() const {
    if (is_host_) return memory_.record().is_provisional ? Role::provisional_host : Role::host;
    if (!election_) return Role::seated;
    return memory_.is_worth_hosting() ? Role::seeking : Role::finished;
}

void Station::vouch(const request::Knock& knock, Presence& presence) const {
    if (has_ended_ || knock.table != memory_.record().table) {
        presence.role = Role::stranger;
        return;
    }
    presence.role = role();
    presence.epoch = memory_.promised;
    presence.key = memory_.key;
    presence.proof = sign(memory_.token, text_to_sign(knock, presence));
}

}  // namespace hanpan::net
