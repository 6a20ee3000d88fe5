#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/limits.hpp"
#include "net/table/table.hpp"

namespace hanpan::net {

/// Thrown to end one visit, with the reason that the visitor is told.
struct Breach {
    Fault fault;
    std::string detail;
};

/// A host's tables, and the way to them: by room code, by token, or by opening one.
class Hall {
public:
    enum class Kind { one_table, server };

    Hall(Loop& loop, Kind kind, const Limits& limits, Keeping keeping);

    /// Returns the table's room code. Throws BadSetup.
    std::string open(const TablePlan& plan, const std::string& owner_token);

    /// Brings the visitor to the table that it asks for, or throws Breach. Returns the visitor that it replaces, if
    /// any.
    Visitor* greet(Visitor& visitor, const request::Hello& hello);

    /// Call this when somebody has gone from the table. A server frees one that nobody will come back to.
    void tidy(Table& table);

    /// At most `most` tables, those with open seats first; or with a room code, that table alone.
    std::vector<FoundTable> listings(const std::optional<std::string>& room, std::size_t most) const;

private:
    struct Room {
        std::unique_ptr<Table> table;
        Lifeline expiry;
    };

    Visitor* take_back(Visitor& visitor, const std::string& token);
    void open_for(Visitor& visitor, const request::Hello& hello);
    Table& table_for(const Visitor& visitor, const std::string& typed_room);

    bool is_limited(const Origin& origin) const;
    [[noreturn]] void refuse_guess(const Origin& origin, Fault fault);

    House house_;
    Kind kind_;
    Limits limits_;
    std::map<std::string, Room> rooms_;
    std::map<std::string, Tally> wrong_guesses_;  ///< By address.
};

}  // namespace hanpan::net
