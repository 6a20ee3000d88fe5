#pragma once

#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

        bool operator==(const Place&) const = default;
    };

    std::string name;
    std::string key;
    Visitor* visitor = nullptr;  ///< Null while it is offline.
    bool is_ready = false;
    std::optional<Place> told;  ///< Over the present link.

    // As in Computer.
    std::string address;
    std::uint16_t port = 0;
    bool votes = false;

    bool has_stand_in = false;
    bool is_stand_in_due = false;
    Lifeline stand_in_timer;

    bool is_online() const { return visitor != nullptr; }
    void send(std::string_view line) const {
        if (visitor) visitor->link->send(line);
    }
};

/// Who is at a table and who sits where. It knows nothing of matches.
class Seating {
public:
    int count() const { return static_cast<int>(chairs_.size()); }
    int count(SeatKind kind) const;
    int players() const { return count() - count(SeatKind::open); }
    std::optional<Seat> first(SeatKind kind) const;
    bool has(Seat seat) const { return seat.index() < count(); }
    SeatKind kind(Seat seat) const { return chairs_[seat.index()].kind; }
    /// A bot's, or a stand-in's.
    std::optional<Level> bot_level(Seat seat) const;
    Seats seats_of(const Member& member) const;

    std::list<Member>& members() { return members_; }
    const std::list<Member>& members() const { return members_; }
    Member* member_with(std::string_view key);
    /// By its own name or that of any of its seats.
    Member* member_named(std::string_view name);
    Member* holder(Seat seat) const { return chairs_[seat.index()].holder; }
    Member& member_on(const Visitor& visitor);
    /// The longest-standing member.
    const Member& owner() const { return members_.front(); }
    int spectators() const;
    /// Whether people have seats, and all of them are away.
    bool is_deserted() const;
    /// How many more of those who vote are online than away.
    int margin_of_votes() const;

    /// A name that is in use gets a number.
    Member& add_member(const std::string& name, std::string key);
    /// Its seats keep their names, with nobody in them.
    void remove_member(const Member& member);

    /// The first open seat, or else a new one if there are fewer than `most`.
    std::optional<Seat> find_open_seat(int most);
    /// The first seat that a member takes bears its own name, if `name` is empty.
    void sit(Seat seat, Member& member, const std::string& name = {});
    /// With no level, the seat opens.
    void set_bot(Seat seat, std::optional<Level> level);
    /// Adds open seats at the end, or takes away open seats and then bots. Fails if a person would lose a seat.
    bool resize(int seats);
    /// Lets go of whoever is offline, and opens their seats.
    void clear_absentees();

    /// With only the seats, the spectators, the host and the computers filled in.
    Roster roster() const;
    /// Seats everyone as that roster did, all offline.
    void restore(const Roster& roster);

private:
    struct Chair {
        SeatKind kind = SeatKind::open;
        std::string name;
        Level level = Level::normal;
        Member* holder = nullptr;
    };

    Occupant occupant(Seat seat) const;
    std::string unused_name(const std::string& wanted) const;
    bool is_name_used(const std::string& name) const;

    std::vector<Chair> chairs_;
    std::list<Member> members_;
};

}  // namespace hanpan::net
