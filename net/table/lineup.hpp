#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "net/update.hpp"

namespace hanpan::net {

class Evening;
struct Member;

/// Whoever has a seat or waits for one: a person, a bot, or nobody yet.
struct Entrant {
    SeatKind kind = SeatKind::open;
    std::string name;  ///< A person's.
    Level level = Level::normal;
    Member* holder = nullptr;  ///< A person's computer, unless that has left.

    static Entrant bot_or_nobody(std::optional<Level> level) {
        return level ? Entrant{.kind = SeatKind::bot, .level = *level} : Entrant{};
    }
};

/// The seats, and the line of people who wait for one. It is a plain value, so a copy can show who would play next.
class Lineup {
public:
    Entrant& operator[](Seat seat) { return seated_[seat.index()]; }
    const Entrant& operator[](Seat seat) const { return seated_[seat.index()]; }
    std::span<const Entrant> seated() const { return seated_; }
    std::span<const Entrant> line() const { return line_; }

    int count() const { return static_cast<int>(seated_.size()); }
    int count(SeatKind kind) const;
    int people() const { return count(SeatKind::human) + static_cast<int>(line_.size()); }
    /// For one more person, seated or not.
    bool has_room() const { return people() < static_cast<int>(most_people); }
    std::optional<Seat> first(SeatKind kind) const;
    bool has_anyone_at(const Member& member) const;
    /// Null if no person has that name.
    const Entrant* named(std::string_view name) const;
    Entrant* named(std::string_view name);

    /// The first open seat, or else a new one if there are fewer than `most`.
    std::optional<Seat> find_open_seat(int most);
    /// Adds open seats at the end, or takes away open seats and then bots. Fails if a person would lose a seat.
    bool resize(int seats);
    /// Fails unless a person of that name has a seat.
    bool change_places(std::string_view name, Seat with);
    void line_up(Entrant person) { line_.push_back(std::move(person)); }
    /// Returns whether they were in it.
    bool leave_line(std::string_view name);
    /// Its players leave the line. Their seats keep their names.
    void release(const Member& member);
    /// Opens the seats of whoever is offline or gone, and takes them out of the line.
    void clear_absentees();

    /// Seats the head of the line: in open seats, then in new ones up to `most`, then in place of bots. Returns whether
    /// anyone sat down.
    bool seat_those_who_fit(int most);
    /// After a match: as above, and then those still in line change places with those who are most due a rest.
    void rotate(int most, const Evening& evening);
    /// Until no more than `most` people sit, those who are most due a rest go to the head of the line.
    void unseat_beyond(int most, const Evening& evening);

private:
    /// The seats of people, of those who are most due a rest first.
    std::vector<Seat> by_need_of_rest(const Evening& evening) const;
    Entrant call_next();

    std::vector<Entrant> seated_;
    std::vector<Entrant> line_;
};

}  // namespace hanpan::net
