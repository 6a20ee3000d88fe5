#pragma once

#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/table/lineup.hpp"
#include "net/table/visitor.hpp"
#include "net/update.hpp"

namespace hanpan::net {

/// One computer at a table, with any number of seats. It outlasts its links.
struct Member {
    /// What a `welcome` says that can change.
    struct Place {
        int match = 0;
        Seats seats;
        bool is_owner = false;
        std::string game;
        std::string name;

        bool operator==(const Place&) const = default;
    };

    std::string name;
    std::string key;
    Visitor* visitor = nullptr;  ///< Null while it is offline.
    bool is_ready = false;
    bool is_learning = false;
    std::optional<Place> told;  ///< Over the present link.

    // As in Computer.
    std::string address;
    std::uint16_t port = 0;
    bool votes = false;

    bool is_steered_by_bot = false;  ///< In real time, by its own word over the present link.
    bool has_stand_in = false;
    bool is_stand_in_due = false;
    Lifeline stand_in_timer;
    std::vector<std::string> unheard;  ///< The latest lines of chat that were said while it was offline.

    bool is_online() const { return visitor != nullptr; }
    void send(std::string_view line) const {
        if (visitor) visitor->link->send(line);
    }
};

/// Those of `entrants` who are at some computer, as a roster lists them.
std::vector<Person> people_among(std::span<const Entrant> entrants);

/// Who is at a table and who sits where. It knows nothing of matches.
class Seating {
public:
    int count() const { return lineup_.count(); }
    int count(SeatKind kind) const { return lineup_.count(kind); }
    int players() const { return count() - count(SeatKind::open); }
    bool has(Seat seat) const { return seat.index() < count(); }
    SeatKind kind(Seat seat) const { return lineup_[seat].kind; }
    Lineup& lineup() { return lineup_; }
    const Lineup& lineup() const { return lineup_; }
    /// A bot's, or a stand-in's.
    std::optional<Level> bot_level(Seat seat) const;
    Seats seats_of(const Member& member) const;

    std::list<Member>& members() { return members_; }
    const std::list<Member>& members() const { return members_; }
    Member* member_with(std::string_view key);
    /// By its own name or that of any of its players.
    Member* member_named(std::string_view name);
    Member* holder(Seat seat) const { return lineup_[seat].holder; }
    Member& member_on(const Visitor& visitor);
    /// The longest-standing member.
    const Member& owner() const { return members_.front(); }
    /// Whether it has nobody seated and nobody in line.
    bool only_watches(const Member& member) const { return !lineup_.has_anyone_at(member); }
    int spectators() const;
    /// Whether people have seats, and all of them are away.
    bool is_deserted() const;
    /// How many more of those who vote are online than away.
    int margin_of_votes() const;
    /// One that votes stays in the roster after its players have gone, and a roster holds only so many.
    bool has_room_for_voter() const;

    /// A name that is in use gets a number.
    Member& add_member(const std::string& name, std::string key);
    /// Its seats keep their names, with nobody in them. Its players leave the line.
    void remove_member(const Member& member);

    /// A member's first player bears its own name, if `name` is empty.
    void sit(Seat seat, Member& member, const std::string& name = {});
    void line_up(Member& member, const std::string& name);
    /// Returns the new name, which has a number if `to` is in use; or nothing if nobody at that computer has `name`.
    std::optional<std::string> rename(Member& member, const std::string& name, const std::string& to);
    /// With no level, the seat opens.
    void set_bot(Seat seat, std::optional<Level> level) { lineup_[seat] = Entrant::bot_or_nobody(level); }
    /// Lets go of whoever is offline, who must have no place in the lineup any more.
    void forget_absentees();

    /// With only the seats, the line, the spectators, the host and the computers filled in.
    Roster roster() const;
    /// Seats everyone as that roster did, all offline.
    void restore(const Roster& roster);

private:
    Entrant entrant(Member& member, const std::string& name) const;
    Occupant occupant(Seat seat) const;
    std::string unused_name(const std::string& wanted) const;
    bool is_name_used(const std::string& name) const;

    Lineup lineup_;
    std::list<Member> members_;
};

}  // namespace hanpan::net
