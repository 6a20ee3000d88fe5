#include "app/text/remark.hpp"

#include <algorithm>

namespace hanpan::text {
namespace {

/// A new host's first state has the next version too, with nothing changed.
bool has_gap(const Voice& voice, const Storyteller& storyteller, const net::Snapshot& last, const net::Snapshot& next,
             bool is_arrival) {
    if (next.version != last.version + 1) return next.version > last.version;
    if (!is_arrival || !next.events.items().empty()) return false;
    return storyteller.situation(voice, last.view) != storyteller.situation(voice, next.view);
}

/// A secret pick is in no saved game, so it goes with the host that held it.
bool has_lost_picks(const Storyteller& storyteller, const net::Snapshot& last, const net::Snapshot& next) {
    return next.events.items().empty() && storyteller.has_secret_pick(last.view) &&
           !storyteller.has_secret_pick(next.view);
}

std::optional<Remark::Kind> change_of(const net::Occupant& before, const net::Occupant& now) {
    using enum Remark::Kind;
    const bool was_person = before.kind == net::SeatKind::human;
    if (was_person && now.kind == net::SeatKind::bot) return left;
    if (now.kind != net::SeatKind::human) return std::nullopt;
    if (!was_person || before.name != now.name) return seated;
    if (!before.online && now.online) return back;
    return !before.stand_in && now.stand_in && !now.online ? std::optional(stand_in) : std::nullopt;
}

}  // namespace

Line Remark::line(const Catalogue& say) const {
    switch (kind) {
    case Kind::came_late: return {.headline = say("remark.came_late")};
    case Kind::gap: return {seat, say("remark.gap"), say("remark.gap.why")};
    case Kind::picks_lost: return {seat, say("remark.picks_lost"), say("remark.picks_lost.why")};
    case Kind::timed_out: return {seat, say("remark.timed_out"), say("remark.timed_out.why")};
    case Kind::left: return {seat, say("link.left", {{"who", Name{who}}})};
    case Kind::seated: return {seat, say("link.seated", {{"who", Name{who}}})};
    case Kind::back: return {seat, say("link.back", {{"who", Name{who}}})};
    case Kind::stand_in: return {seat, say("link.stand_in", {{"who", Name{who}}})};
    case Kind::new_host: return {seat, say("link.new_host", {{"who", Name{who}}})};
    case Kind::you_host: return {seat, say("link.you_host")};
    }
    return {};
}

std::vector<Remark> remarks_before(const Voice& voice, std::string_view game, const std::optional<net::Snapshot>& last,
                                   const net::Snapshot& next, bool is_arrival) {
    using enum Remark::Kind;
    const Storyteller& storyteller = storyteller_of(game);
    std::vector<Remark> remarks;
    if (!last) {
        if (next.version > 0) remarks.push_back({came_late});
    } else if (has_gap(voice, storyteller, *last, next, is_arrival)) {
        remarks.push_back({gap});
    } else if (has_lost_picks(storyteller, *last, next)) {
        remarks.push_back({picks_lost});
    }
    if (next.timed_out) remarks.push_back({timed_out, next.timed_out});
    return remarks;
}

std::vector<Remark> remarks_on_seats(const net::Roster& before, const net::Roster& now) {
    std::vector<Remark> remarks;
    for (const Seat seat : every_seat(static_cast<int>(std::min(before.seats.size(), now.seats.size())))) {
        const net::Occupant& was = before.seats[seat.index()];
        const net::Occupant& is = now.seats[seat.index()];
        if (const auto change = change_of(was, is))
            remarks.push_back({*change, seat, is.kind == net::SeatKind::human ? is.name : was.name});
    }
    return remarks;
}

}  // namespace hanpan::text
