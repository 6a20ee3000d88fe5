#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/table/table.hpp"
#include "net/table/wrong_guesses.hpp"

namespace hanpan::net {

/// Thrown to end one visit, with the reason that the visitor is told.
struct Breach {
    Fault fault;
    std::string detail;
};

/// A host's tables, and the way to them: by room code, by token, by proof, or by opening one.
class Hall {
public:
    explicit Hall(House& house) : house_(house), wrong_hellos_(house.limits), wrong_probes_(house.limits) {}

    /// These throw BadSetup.
    Table& open(const TablePlan& plan, const std::string& owner_key);
    Table& restore(const Checkpoint& checkpoint);

    /// See Table::turn_into_copy.
    void turn_into_copy(const std::string& room);
    /// Nobody may be at any table.
    void close_all() { rooms_.clear(); }

    /// Null if it is not here.
    Table* table_with_id(std::string_view id) const;

    /// Brings the visitor to the table that it asks for, or throws Breach. Returns the visitor that it replaces, if
    /// any.
    Visitor* greet(Visitor& visitor, const request::Hello& hello);

    /// Call this when somebody has gone from the table. A server frees one that nobody will come back to, and gives
    /// any other its time, less what it has `waited` already.
    void tidy(Table& table, Clock::duration waited = {});

    /// From now on only those who give it may open a table.
    void ask_for_password(std::string_view password);
    bool is_full() const { return std::ssize(rooms_) >= house_.limits.tables; }
    /// Those that have no saved game to be restored from.
    std::vector<Roster> unsaved_tables() const;

    /// At most `most` tables, those with open seats first; or with a room code, that table alone, listed or not.
    /// A server lists none, and answers for a code only on a private network.
    std::vector<FoundTable> listings(const std::optional<std::string>& room, const Origin& asker, std::size_t most);

private:
    struct Room {
        std::unique_ptr<Table> table;
        std::optional<std::string> opened_by;      ///< The household whose share it counts against.
        std::optional<Clock::time_point> expires;  ///< When it stops waiting for those who are away.
    };
    using Rooms = std::map<std::string, Room>;

    bool is_server() const { return house_.reach == Reach::server; }
    std::string unused_room_code();
    Table& add(std::unique_ptr<Table> table);

    Visitor* take_back_by_token(Visitor& visitor, const std::string& token);
    Visitor* take_back_by_proof(Visitor& visitor, const request::Hello& hello);
    void let_in(Visitor& visitor, Table& table, const request::Hello& hello) const;
    Table& table_for(const Visitor& visitor, const std::string& typed_room);
    [[noreturn]] void refuse_guess(const Visitor& visitor, Fault fault);

    // hall_server.cpp: tables that guests open, and their end.
    void open_for(Visitor& visitor, const request::Hello& hello);
    void check_password(const Visitor& visitor, const std::string& given);
    /// The end if the household may simply have one more. Throws Breach if it may not have one at all.
    Rooms::iterator room_to_give_up(const std::string& household);
    void sweep_soon();
    void review(Rooms::iterator room);
    void expire(Rooms::iterator room);

    House& house_;
    Rooms rooms_;
    bool will_sweep_ = false;
    std::string password_hash_;
    WrongGuesses wrong_hellos_;
    /// Apart, since a datagram's sender can be forged.
    WrongGuesses wrong_probes_;
};

}  // namespace hanpan::net
