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

    /// Call this when somebody has gone from the table. A server frees one that nobody will come back to.
    void tidy(Table& table);

    /// At most `most` tables, those with open seats first; or with a room code, that table alone, listed or not.
    std::vector<FoundTable> listings(const std::optional<std::string>& room, const Origin& asker, std::size_t most);

private:
    struct Room {
        std::unique_ptr<Table> table;
        Lifeline expiry;
    };

    bool is_server() const { return house_.reach == Reach::server; }
    std::string unused_room_code();
    Table& add(std::unique_ptr<Table> table);

    Visitor* take_back_by_token(Visitor& visitor, const std::string& token);
    Visitor* take_back_by_proof(Visitor& visitor, const request::Hello& hello);
    void open_for(Visitor& visitor, const request::Hello& hello);
    void let_in(Visitor& visitor, Table& table, const request::Hello& hello) const;
    Table& table_for(const Visitor& visitor, const std::string& typed_room);
    [[noreturn]] void refuse_guess(const Visitor& visitor, Fault fault);

    House& house_;
    std::map<std::string, Room> rooms_;
    WrongGuesses wrong_hellos_;
    /// Apart, since a datagram's sender can be forged.
    WrongGuesses wrong_probes_;
};

}  // namespace hanpan::net
