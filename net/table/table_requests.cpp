#include <concepts>

#include "net/table/real_time_round.hpp"
#include "net/table/table.hpp"
#include "net/table/turn_round.hpp"

namespace hanpan::net {
namespace {

constexpr std::optional<Fault> granted;

std::optional<std::string_view> code_of(std::optional<std::string_view> code) {
    return code;
}

std::optional<std::string_view> code_of(std::optional<Fault> fault) {
    if (!fault) return std::nullopt;
    return name_of(*fault);
}

/// These are about the link, and a table has nothing to do for them.
template <class Request>
concept AboutTheLink = std::derived_from<Request, request::Ping> || std::same_as<Request, request::Hello> ||
                       std::same_as<Request, request::Leave> || std::same_as<Request, request::Knock> ||
                       std::same_as<Request, request::Ballot>;

}  // namespace

std::optional<std::string_view> Table::grant(const Visitor& visitor, const request::Any& request) {
    Member& member = seating_.member_on(visitor);
    const auto consider = [&]<class Request>(const Request& asked) {
        if constexpr (AboutTheLink<Request>) {
            return code_of(granted);
        } else if constexpr (std::derived_from<Request, request::ForOwner>) {
            return code_of(&member == &seating_.owner() ? grant(asked) : Fault::not_owner);
        } else {
            return code_of(grant(member, asked));
        }
    };
    return std::visit(consider, request);
}

std::optional<std::string_view> Table::grant(Member& member, const request::Act& act) {
    if (!round_ || !round_->by_turns()) return name_of(Fault::not_playing);
    return round_->by_turns()->act(seating_.seats_of(member), act);
}

std::optional<Fault> Table::grant(Member& member, const request::Hold& hold) {
    const Seats own = seating_.seats_of(member);
    if (own.empty() || (hold.seat && !own.contains(*hold.seat))) return Fault::not_your_turn;
    if (!rules_->is_real_time()) return Fault::illegal;
    // Inputs that were on their way when a round ended are no mistake.
    if (RealTimeRound* round = running()) round->hold(hold.seat.value_or(own[0]), hold.tick, hold.held);
    if (hold.is_by_bot && !std::exchange(member.is_steered_by_bot, true)) announce();
    return granted;
}

std::optional<Fault> Table::grant(Member& member, const request::Say& say) {
    if (!say.text.empty()) tell_everyone({member.name, say.text});
    return granted;
}

std::optional<Fault> Table::grant(Member& member, const request::React& react) {
    tell_everyone({.name = member.name, .reaction = react.reaction});
    return granted;
}

std::optional<Fault> Table::grant(Member& member, const request::Ready& ready) {
    if (phase_ == TablePhase::playing) return granted;
    const bool was_learning = std::exchange(member.is_learning, ready.is_learning);
    if (std::exchange(member.is_ready, ready.ready) != ready.ready || was_learning != ready.is_learning) settle();
    return granted;
}

std::optional<Fault> Table::grant(Member& member, const request::AddPlayer& add) {
    if (!takes_newcomers()) return Fault::not_now;
    if (!seating_.lineup().has_room()) return Fault::table_full;
    std::optional<Seat> seat = seating_.lineup().find_open_seat(rules_->info().most_seats);
    if (!seat && phase_ == TablePhase::lobby && &member == &seating_.owner())
        seat = seating_.lineup().first(SeatKind::bot);
    if (!seat) return Fault::table_full;
    seating_.sit(*seat, member, add.name);
    if (phase_ == TablePhase::lobby) {
        fit_options();
        settle();
    } else {
        bring_in(*seat, member);
    }
    return granted;
}

std::optional<Fault> Table::grant(Member& member, const request::RemovePlayer& player) {
    if (!takes_newcomers()) return Fault::not_now;
    if (!seating_.seats_of(member).contains(player.seat)) return Fault::illegal;
    seating_.set_bot(player.seat, std::nullopt);
    if (phase_ == TablePhase::lobby) {
        settle();
        return granted;
    }
    announce();
    if (RealTimeRound* round = running()) round->leave(player.seat);
    carry_on();
    return granted;
}

std::optional<Fault> Table::grant(Member& member, const request::StandBy& offer) {
    // Anyone can get in line during a game, and could then halt it by going.
    const bool plays = keeps_seats() ? !seating_.seats_of(member).empty() : !seating_.only_watches(member);
    const bool is_needed = &member == &seating_.owner() || (plays && (member.votes || seating_.has_room_for_voter()));
    if (house_.reach == Reach::server || !is_needed) return granted;
    member.address = member.visitor->origin.address;
    member.port = offer.port;
    member.votes = true;
    announce();
    carry_on();
    return granted;
}

std::optional<Fault> Table::grant(const request::Resize& resize) {
    if (phase_ != TablePhase::lobby) return Fault::not_now;
    if (resize.seats < rules_->info().fewest_seats || resize.seats > rules_->info().most_seats) return Fault::illegal;
    if (!seating_.lineup().resize(resize.seats)) return Fault::seat_taken;
    fit_options();
    settle();
    return granted;
}

std::optional<Fault> Table::grant(const request::SetBot& set) {
    if (phase_ != TablePhase::lobby) return Fault::not_now;
    if (!seating_.has(set.seat)) return Fault::illegal;
    if (seating_.kind(set.seat) == SeatKind::human) return Fault::seat_taken;
    seating_.set_bot(set.seat, set.level);
    settle();
    return granted;
}

std::optional<Fault> Table::grant(const request::SetOption& set) {
    if (is_table_option(set.key)) return set_table_option(set);
    if (phase_ != TablePhase::lobby) return Fault::not_now;
    Options changed = options_;
    try {
        changed.set(set.key, set.value);
        rules_->check(seating_.count(), changed);
    } catch (const BadSetup&) {
        return Fault::bad_option;
    }
    set_options(changed);
    announce();
    return granted;
}

std::optional<Fault> Table::grant(const request::Start&) {
    if (phase_ != TablePhase::lobby) return Fault::not_now;
    if (seating_.players() < rules_->info().fewest_seats) return Fault::seats_open;
    if (!is_everyone_ready(&seating_.owner())) return Fault::not_ready;
    seating_.lineup().resize(seating_.players());
    start_match();
    return granted;
}

// A game that is played to its end needs no other kind of ending in the rules, the saves or the guests.
std::optional<Fault> Table::grant(const request::Finish&) {
    if (phase_ != TablePhase::playing || is_cut_off()) return Fault::not_now;
    is_ended_early_ = seating_.count(SeatKind::human) == 0 || round_->is_anyone_in();
    if (RealTimeRound* round = running()) {
        announce();
        round->finish();
        return granted;
    }
    for (Member& member : seating_.members()) member.has_stand_in = true;
    round_->by_turns()->hurry();
    announce();
    carry_on();
    return granted;
}

std::optional<Fault> Table::grant(const request::Reopen&) {
    if (phase_ != TablePhase::over) return Fault::not_now;
    return_to_lobby();
    announce();
    return granted;
}

std::optional<Fault> Table::grant(const request::Pause& pause) {
    // Turns can be held up only where nobody at another computer would be kept waiting.
    if (phase_ == TablePhase::playing && round_->by_turns() && house_.reach == Reach::none) {
        are_turns_paused_ = pause.paused;
        carry_on();
        return granted;
    }
    RealTimeRound* round = running();
    if (!round) return Fault::not_now;
    round->pause(pause.paused);
    announce();
    return granted;
}

std::optional<Fault> Table::grant(const request::Dismiss& dismiss) {
    Member* member = seating_.member_named(dismiss.name);
    if (!member || member == &seating_.owner()) return Fault::no_such_guest;
    // Or a host that is cut off could make itself a majority, while the others choose a new one.
    if (is_cut_off() && member->votes) return Fault::not_now;
    show_out(*member, Fault::dismissed);
    return granted;
}

std::optional<Fault> Table::grant(const request::GiveSeat& give) {
    if (phase_ == TablePhase::lobby && seating_.has(give.seat) &&
        seating_.lineup().change_places(give.name, give.seat)) {
        announce();
        return granted;
    }
    Member* spectator = seating_.member_named(give.name);
    if (!spectator || !spectator->is_online() || !seating_.seats_of(*spectator).empty()) return Fault::no_such_guest;
    if (phase_ == TablePhase::over || is_cut_off()) return Fault::not_now;
    if (!seating_.has(give.seat)) return Fault::illegal;
    const Member* absent = seating_.holder(give.seat);
    if (absent && absent->is_online()) return Fault::seat_taken;

    const bool was_in_line = seating_.lineup().leave_line(give.name);
    if (!was_in_line && !seating_.lineup().has_room()) return Fault::table_full;

    const bool was_open = seating_.kind(give.seat) == SeatKind::open;
    seating_.sit(give.seat, *spectator, give.name);
    if (absent && absent != &seating_.owner() && seating_.seats_of(*absent).empty()) seating_.remove_member(*absent);
    if (phase_ == TablePhase::lobby) {
        settle();
    } else if (was_open) {
        bring_in(give.seat, *spectator);
    } else {
        announce();
        round_->show(*spectator);
        carry_on();
    }
    return granted;
}

std::optional<Fault> Table::set_table_option(const request::SetOption& set) {
    TableOptions changed = table_options_;
    try {
        changed.set(set.key, set.value);
    } catch (const BadSetup&) {
        return Fault::bad_option;
    }
    const bool has_new_wait = changed.seconds_to_stand_in() != table_options_.seconds_to_stand_in();
    set_options(changed);

    std::vector<Member*> unwelcome;
    for (Member& member : seating_.members()) {
        if (has_new_wait) time_stand_in(member, true);
        if (has_new_wait && !changed.seconds_to_stand_in()) member.has_stand_in = false;
        const bool is_watching = member.is_online() && seating_.only_watches(member);
        if (is_watching && !changed.allows_spectators() && &member != &seating_.owner()) unwelcome.push_back(&member);
    }
    for (Member* member : unwelcome) show_out(*member, Fault::no_spectators);
    announce();
    carry_on();
    return granted;
}

void Table::show_out(Member& member, Fault why) {
    Visitor* visitor = member.visitor;
    remove(member);
    if (!visitor) return;
    visitor->table = nullptr;
    house_.show_out(*visitor, why);
}

}  // namespace hanpan::net
