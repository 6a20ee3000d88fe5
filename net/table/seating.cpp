#include "net/table/seating.hpp"

#include <algorithm>
#include <array>

#include "net/player_text.hpp"

namespace hanpan::net {
namespace {

constexpr std::array<std::string_view, max_seats> bot_names{"Bori",  "Dubu", "Hodu", "Kong",
                                                            "Mandu", "Nuri", "Sol",  "Yuja"};

}  // namespace

std::vector<Person> people_among(std::span<const Entrant> entrants) {
    std::vector<Person> people;
    for (const Entrant& one : entrants) {
        if (one.holder) people.push_back({one.name, one.holder->name, one.holder->is_ready});
    }
    return people;
}

std::optional<Level> Seating::bot_level(Seat seat) const {
    const Entrant& chair = lineup_[seat];
    if (chair.holder && chair.holder->has_stand_in) return Level::normal;
    if (chair.kind != SeatKind::bot) return std::nullopt;
    return chair.level;
}

Seats Seating::seats_of(const Member& member) const {
    Seats seats;
    for (const Seat seat : every_seat(count())) {
        if (lineup_[seat].holder == &member) seats.push_back(seat);
    }
    return seats;
}

Member* Seating::member_with(std::string_view key) {
    const auto found = std::ranges::find(members_, key, &Member::key);
    return found == members_.end() ? nullptr : &*found;
}

Member* Seating::member_named(std::string_view name) {
    if (const Entrant* player = lineup_.named(name); player && player->holder) return player->holder;
    const auto found = std::ranges::find(members_, name, &Member::name);
    return found == members_.end() ? nullptr : &*found;
}

Member& Seating::member_on(const Visitor& visitor) {
    return *std::ranges::find(members_, &visitor, &Member::visitor);
}

int Seating::spectators() const {
    return static_cast<int>(std::ranges::count_if(members_, [&](const Member& one) { return only_watches(one); }));
}

bool Seating::is_deserted() const {
    const auto is_present = [](const Entrant& chair) { return chair.holder && chair.holder->is_online(); };
    return count(SeatKind::human) > 0 && std::ranges::none_of(lineup_.seated(), is_present);
}

int Seating::margin_of_votes() const {
    int margin = 0;
    for (const Member& member : members_) {
        if (member.votes) margin += member.is_online() ? 1 : -1;
    }
    return margin;
}

bool Seating::has_room_for_voter() const {
    const auto counts = [&](const Member& member) { return member.votes || &member == &owner(); };
    return std::ranges::count_if(members_, counts) < static_cast<int>(most_people);
}

Member& Seating::add_member(const std::string& name, std::string key) {
    std::string unused = unused_name(name);
    Member& member = members_.emplace_back();
    member.name = std::move(unused);
    member.key = std::move(key);
    return member;
}

void Seating::remove_member(const Member& member) {
    lineup_.release(member);
    members_.remove_if([&](const Member& one) { return &one == &member; });
}

void Seating::sit(Seat seat, Member& member, const std::string& name) {
    lineup_[seat] = entrant(member, name);
}

void Seating::line_up(Member& member, const std::string& name) {
    lineup_.line_up(entrant(member, name));
}

std::optional<std::string> Seating::rename(Member& member, const std::string& name, const std::string& to) {
    Entrant* player = lineup_.named(name);
    if (player && player->holder != &member) player = nullptr;
    std::vector<std::string*> bearers;
    if (player) bearers.push_back(&player->name);
    if (member.name == name) bearers.push_back(&member.name);
    if (bearers.empty()) return std::nullopt;

    for (std::string* bearer : bearers) bearer->clear();
    std::string unused = unused_name(to);
    for (std::string* bearer : bearers) *bearer = unused;
    return unused;
}

void Seating::forget_absentees() {
    members_.remove_if([](const Member& member) { return !member.is_online(); });
}

Roster Seating::roster() const {
    Roster roster{.host = members_.empty() ? "" : owner().name};
    for (const Seat seat : every_seat(count())) roster.seats.push_back(occupant(seat));
    roster.waiting = people_among(lineup_.line());
    for (const Member& member : members_) {
        const Seats seats = seats_of(member);
        if (member.is_online() && seats.empty()) roster.spectators.push_back(member.name);
        if (only_watches(member) && &member != &owner() && !member.votes) continue;
        roster.record.computers.push_back(
            {member.name, member.key, seats, member.is_online(), member.address, member.port, member.votes});
    }
    return roster;
}

void Seating::restore(const Roster& roster) {
    // A seat that turns out to be nobody's stays a bot's, so that the game cannot hang on it.
    lineup_.resize(static_cast<int>(roster.seats.size()));
    for (const Seat seat : every_seat(count())) {
        const Occupant& occupant = roster.seats[seat.index()];
        set_bot(seat, occupant.level.value_or(Level::normal));
        const bool is_named_in_result = roster.phase == TablePhase::over && occupant.kind == SeatKind::human;
        if (is_named_in_result) lineup_[seat] = {.kind = SeatKind::human, .name = occupant.name};
    }
    for (const Computer& computer : roster.record.computers) {
        const bool waits = std::ranges::count(roster.waiting, computer.name, &Person::computer) > 0;
        // That is an earlier host, who only watched and has left.
        if (!members_.empty() && computer.seats.empty() && !waits && !computer.votes) continue;
        Member& member = members_.emplace_back();
        member.name = computer.name;
        member.key = computer.key;
        member.address = computer.address;
        member.port = computer.port;
        member.votes = computer.votes;
        for (const Seat seat : computer.seats) {
            const Occupant& occupant = roster.seats[seat.index()];
            lineup_[seat] = {.kind = SeatKind::human, .name = occupant.name, .holder = &member};
            member.has_stand_in = occupant.stand_in;
        }
    }
    for (const Person& person : roster.waiting) {
        const auto holder = std::ranges::find(members_, person.computer, &Member::name);
        if (holder != members_.end() && lineup_.has_room()) line_up(*holder, person.name);
    }
}

Entrant Seating::entrant(Member& member, const std::string& name) const {
    const std::string& wanted = name.empty() ? member.name : name;
    const bool is_own_name = wanted == member.name && !lineup_.named(wanted);
    return {.kind = SeatKind::human, .name = is_own_name ? wanted : unused_name(wanted), .holder = &member};
}

Occupant Seating::occupant(Seat seat) const {
    const Entrant& chair = lineup_[seat];
    if (chair.kind == SeatKind::bot) {
        return {std::string(bot_names[seat.index()]), chair.kind, true, true, chair.level};
    }
    if (chair.holder == nullptr) return {chair.name, chair.kind};
    const Member& holder = *chair.holder;
    return {.name = chair.name,
            .kind = chair.kind,
            .ready = holder.is_online() && holder.is_ready,
            .online = holder.is_online(),
            .stand_in = holder.has_stand_in,
            .is_steered_by_bot = holder.is_steered_by_bot,
            .is_learning = holder.is_learning};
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
    return std::ranges::count(members_, name, &Member::name) > 0 || lineup_.named(name) ||
           std::ranges::any_of(every_seat(count()), [&](Seat seat) { return occupant(seat).name == name; });
}

}  // namespace hanpan::net
