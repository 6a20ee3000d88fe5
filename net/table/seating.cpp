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
    const Chair& chair = chairs_[seat.index()];
    if (chair.holder && chair.holder->has_stand_in) return Level::normal;
    if (chair.kind != SeatKind::bot) return std::nullopt;
    return chair.level;
}

Seats Seating::seats_of(const Member& member) const {
    Seats seats;
    for (const Seat seat : every_seat(count())) {
        if (chairs_[seat.index()].holder == &member) seats.push_back(seat);
    }
    return seats;
}

Member* Seating::member_with(std::string_view key) {
    const auto found = std::ranges::find(members_, key, &Member::key);
    return found == members_.end() ? nullptr : &*found;
}

Member* Seating::member_named(std::string_view name) {
    const auto chair = std::ranges::find_if(chairs_, [&](const Chair& one) { return one.holder && one.name == name; });
    if (chair != chairs_.end()) return chair->holder;
    const auto found = std::ranges::find(members_, name, &Member::name);
    return found == members_.end() ? nullptr : &*found;
}

Member& Seating::member_on(const Visitor& visitor) {
    return *std::ranges::find(members_, &visitor, &Member::visitor);
}

int Seating::spectators() const {
    return static_cast<int>(std::ranges::count_if(members_, [&](const Member& one) { return seats_of(one).empty(); }));
}

bool Seating::is_deserted() const {
    const auto is_present = [](const Chair& chair) { return chair.holder && chair.holder->is_online(); };
    return count(SeatKind::human) > 0 && std::ranges::none_of(chairs_, is_present);
}

int Seating::margin_of_votes() const {
    int margin = 0;
    for (const Member& member : members_) {
        if (member.votes) margin += member.is_online() ? 1 : -1;
    }
    return margin;
}

Member& Seating::add_member(const std::string& name, std::string key) {
    std::string unused = unused_name(name);
    Member& member = members_.emplace_back();
    member.name = std::move(unused);
    member.key = std::move(key);
    return member;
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
    Roster roster{.host = members_.empty() ? "" : owner().name};
    for (const Seat seat : every_seat(count())) roster.seats.push_back(occupant(seat));
    for (const Member& member : members_) {
        const Seats seats = seats_of(member);
        if (member.is_online() && seats.empty()) roster.spectators.push_back(member.name);
        if (seats.empty() && &member != &owner() && !member.votes) continue;
        roster.record.computers.push_back(
            {member.name, member.key, seats, member.is_online(), member.address, member.port, member.votes});
    }
    return roster;
}

void Seating::restore(const Roster& roster) {
    // A seat that turns out to be nobody's stays a bot's, so that the game cannot hang on it.
    for (const Occupant& occupant : roster.seats) {
        chairs_.push_back({.kind = SeatKind::bot, .level = occupant.level.value_or(Level::normal)});
    }
    for (const Computer& computer : roster.record.computers) {
        Member& member = members_.emplace_back();
        member.name = computer.name;
        member.key = computer.key;
        member.address = computer.address;
        member.port = computer.port;
        member.votes = computer.votes;
        for (const Seat seat : computer.seats) {
            const Occupant& occupant = roster.seats[seat.index()];
            chairs_[seat.index()] = {.kind = SeatKind::human, .name = occupant.name, .holder = &member};
            member.has_stand_in = occupant.stand_in;
        }
    }
}

Occupant Seating::occupant(Seat seat) const {
    const Chair& chair = chairs_[seat.index()];
    if (chair.kind == SeatKind::bot) {
        return {std::string(bot_names[seat.index()]), chair.kind, true, true, chair.level};
    }
    const bool is_online = chair.holder && chair.holder->is_online();
    return {chair.name, chair.kind,   is_online && chair.holder->is_ready,
            is_online,  std::nullopt, chair.holder && chair.holder->has_stand_in};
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
