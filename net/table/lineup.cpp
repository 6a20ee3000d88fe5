#include "net/table/lineup.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "net/table/evening.hpp"
#include "net/table/seating.hpp"

namespace hanpan::net {
namespace {

bool is_absent(const Entrant& entrant) {
    return entrant.kind == SeatKind::human && !(entrant.holder && entrant.holder->is_online());
}

auto* named_in(auto& seated, auto& line, std::string_view name) {
    const auto bears_it = [&](const Entrant& one) { return one.kind == SeatKind::human && one.name == name; };
    if (const auto found = std::ranges::find_if(seated, bears_it); found != seated.end()) return &*found;
    const auto found = std::ranges::find_if(line, bears_it);
    return found == line.end() ? nullptr : &*found;
}

}  // namespace

int Lineup::count(SeatKind kind) const {
    return static_cast<int>(std::ranges::count(seated_, kind, &Entrant::kind));
}

std::optional<Seat> Lineup::first(SeatKind kind) const {
    const auto found = std::ranges::find(seated_, kind, &Entrant::kind);
    if (found == seated_.end()) return std::nullopt;
    return Seat(static_cast<int>(found - seated_.begin()));
}

bool Lineup::has_anyone_at(const Member& member) const {
    const auto is_there = [&](const Entrant& one) { return one.holder == &member; };
    return std::ranges::any_of(seated_, is_there) || std::ranges::any_of(line_, is_there);
}

const Entrant* Lineup::named(std::string_view name) const {
    return named_in(seated_, line_, name);
}

Entrant* Lineup::named(std::string_view name) {
    return named_in(seated_, line_, name);
}

std::optional<Seat> Lineup::find_open_seat(int most) {
    if (count(SeatKind::open) == 0 && count() < most) seated_.emplace_back();
    return first(SeatKind::open);
}

bool Lineup::resize(int seats) {
    if (seats < count(SeatKind::human)) return false;
    for (const SeatKind spare : {SeatKind::open, SeatKind::bot}) {
        for (int at = count() - 1; at >= 0 && count() > seats; --at) {
            if (seated_[at].kind == spare) seated_.erase(seated_.begin() + at);
        }
    }
    seated_.resize(seats);
    return true;
}

bool Lineup::change_places(std::string_view name, Seat with) {
    Entrant* mover = named(name);
    if (!mover || std::ranges::count(line_, name, &Entrant::name) > 0) return false;
    std::swap(*mover, (*this)[with]);
    return true;
}

bool Lineup::leave_line(std::string_view name) {
    return std::erase_if(line_, [&](const Entrant& one) { return one.name == name; }) > 0;
}

void Lineup::release(const Member& member) {
    for (Entrant& entrant : seated_) {
        if (entrant.holder == &member) entrant.holder = nullptr;
    }
    std::erase_if(line_, [&](const Entrant& one) { return one.holder == &member; });
}

void Lineup::clear_absentees() {
    std::ranges::replace_if(seated_, is_absent, Entrant{});
    std::erase_if(line_, is_absent);
}

bool Lineup::seat_those_who_fit(int most) {
    const std::size_t waiting = line_.size();
    while (!line_.empty()) {
        std::optional<Seat> seat = find_open_seat(most);
        if (!seat) seat = first(SeatKind::bot);
        if (!seat) break;
        (*this)[*seat] = call_next();
    }
    return line_.size() < waiting;
}

void Lineup::rotate(int most, const Evening& evening) {
    std::vector<Seat> resting = by_need_of_rest(evening);
    seat_those_who_fit(most);
    resting.resize(std::min(resting.size(), line_.size()));
    // Of those who get up together, whoever has played least is the first to be back.
    std::ranges::reverse(resting);
    for (const Seat seat : resting) line_up(std::exchange((*this)[seat], call_next()));
}

void Lineup::unseat_beyond(int most, const Evening& evening) {
    for (const Seat seat : by_need_of_rest(evening)) {
        if (count(SeatKind::human) > most) line_.insert(line_.begin(), std::exchange((*this)[seat], {}));
    }
}

std::vector<Seat> Lineup::by_need_of_rest(const Evening& evening) const {
    std::vector<Seat> seats;
    for (const Seat seat : every_seat(count())) {
        if ((*this)[seat].kind == SeatKind::human) seats.push_back(seat);
    }
    std::ranges::sort(seats, std::greater{},
                      [&](Seat seat) { return std::pair(evening.need_of_rest((*this)[seat].name), seat); });
    return seats;
}

Entrant Lineup::call_next() {
    Entrant next = std::move(line_.front());
    line_.erase(line_.begin());
    return next;
}

}  // namespace hanpan::net
