#include "net/table/seating.hpp"

#include <algorithm>
#include <array>

#include "net/player_text.hpp"

namespace hanpan::net {
namespace {

constexpr std::array<std::string_view, max_seats> bot_names{"Bori",  "Dubu", "Hodu", "Kong",
                                                            "Mandu", "Nuri", "Sol",  "Yuja"};

}  // namespace

int Seating::count(SeatKind kind) const {
    return static_cast<int>(std::ranges::count(chairs_, kind, &Chair::kind));
}

std::optional<Seat> Seating::first(SeatKind kind) const {
    const auto found = std::ranges::find(chairs_, kind, &Chair::kind);
    if (found == chairs_.end()) return std::nullopt;
    return Seat(static_cast<int>(found - chairs_.begin()));
}

std::optional<Level> Seating::bot_level(Seat seat) const {
    if (kind(seat) != SeatKind::bot) return std::nullopt;
    return chairs_[seat.index()].level;
}

Seats Seating::seats_of(const Member& member) const {
    Seats seats;
    for (const Seat seat : every_seat(count())) {
        if (chairs_[seat.index()].holder == &member) seats.push_back(seat);
    }
    return seats;
}

Member* Seating::member_with(std::string_view token_hash) {
    const auto found = std::ranges::find(members_, token_hash, &Member::token_hash);
    return found == members_.end() ? nullptr : &*found;
}

Member& Seating::member_on(const Visitor& visitor) {
    return *std::ranges::find(members_, &visitor, &Member::visitor);
}

int Seating::spectators() const {
    return static_cast<int>(std::ranges::count_if(members_, [&](const Member& one) { return seats_of(one).empty(); }));
}

Member& Seating::add_member(const std::string& name, std::string token_hash) {
    members_.push_back({.name = unused_name(name), .token_hash = std::move(token_hash)});
    return members_.back();
}

void Seating::remove_member(const Member& member) {
    for (const Seat seat : seats_of(member)) chairs_[seat.index()].holder = nullptr;
    members_.remove_if([&](const Member& one) { return &one == &member; });
}

std::optional<Seat> Seating::find_open_seat(int most) {
    if (count(SeatKind::open) == 0 && count() < most) chairs_.emplace_back();
    return first(SeatKind::open);
}

void Seating::sit(Seat seat, Member& member, const std::string& name) {
    const std::string& wanted = name.empty() ? member.name : name;
    const bool is_own_name = wanted == member.name && std::ranges::count(chairs_, wanted, &Chair::name) == 0;
    chairs_[seat.index()] = {
        .kind = SeatKind::human, .name = is_own_name ? wanted : unused_name(wanted), .holder = &member};
}

void Seating::set_bot(Seat seat, std::optional<Level> level) {
    chairs_[seat.index()] = level ? Chair{.kind = SeatKind::bot, .level = *level} : Chair{};
}

bool Seating::resize(int seats) {
    if (seats < count(SeatKind::human)) return false;
    for (const SeatKind spare : {SeatKind::open, SeatKind::bot}) {
        for (int at = count() - 1; at >= 0 && count() > seats; --at) {
            if (chairs_[at].kind == spare) chairs_.erase(chairs_.begin() + at);
        }
    }
    chairs_.resize(seats);
    return true;
}

void Seating::clear_absentees() {
    for (Chair& chair : chairs_) {
        if (chair.kind == SeatKind::human && !(chair.holder && chair.holder->is_online())) chair = {};
    }
    members_.remove_if([](const Member& member) { return !member.is_online(); });
}

Roster Seating::roster() const {
    Roster roster{.host = owner().name};
    for (const Seat seat : every_seat(count())) roster.seats.push_back(occupant(seat));
    for (const Member& member : members_) {
        if (member.is_online() && seats_of(member).empty()) roster.spectators.push_back(member.name);
    }
    return roster;
}

Occupant Seating::occupant(Seat seat) const {
    const Chair& chair = chairs_[seat.index()];
    if (chair.kind == SeatKind::bot) {
        return {std::string(bot_names[seat.index()]), chair.kind, true, true, chair.level};
    }
    const bool is_online = chair.holder && chair.holder->is_online();
    return {chair.name, chair.kind, is_online && chair.holder->is_ready, is_online};
}

std::string Seating::unused_name(const std::string& wanted) const {
    std::string name = wanted;
    for (int number = 2; is_name_used(name); ++number) {
        const std::string suffix = " " + std::to_string(number);
        name = clean_text(wanted, longest_name - static_cast<int>(suffix.size())) + suffix;
    }
    return name;
}

bool Seating::is_name_used(const std::string& name) const {
    return std::ranges::count(members_, name, &Member::name) > 0 ||
           std::ranges::any_of(every_seat(count()), [&](Seat seat) { return occupant(seat).name == name; });
}

}  // namespace hanpan::net
