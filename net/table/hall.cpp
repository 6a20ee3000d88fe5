#include "net/table/hall.hpp"

#include "net/identity.hpp"
#include "net/room_code.hpp"
#include "net/wire/nearness.hpp"
#include "net/wire/roll_call.hpp"

namespace hanpan::net {

Table& Hall::open(const TablePlan& plan, const std::string& owner_key) {
    return add(std::make_unique<Table>(house_, plan, unused_room_code(), owner_key));
}

Table& Hall::restore(const Checkpoint& checkpoint) {
    if (rooms_.contains(checkpoint.roster.record.room)) throw BadSetup("another table has that code");
    return add(std::make_unique<Table>(house_, checkpoint));
}

void Hall::turn_into_copy(const std::string& room) {
    const std::string new_room = unused_room_code();
    auto moved = rooms_.extract(room);
    if (moved.empty()) return;
    moved.key() = new_room;
    rooms_.insert(std::move(moved)).position->second.table->turn_into_copy(new_room);
}

Table* Hall::table_with_id(std::string_view id) const {
    for (const auto& [code, room] : rooms_) {
        if (room.table->id() == id) return room.table.get();
    }
    return nullptr;
}

Visitor* Hall::greet(Visitor& visitor, const request::Hello& hello) {
    visitor.since = hello.since;
    // A proof is no guess, so somebody else's guessing from the same address cannot keep a player out.
    if (!hello.proof.empty()) return take_back_by_proof(visitor, hello);
    if (wrong_hellos_.is_barred(visitor.origin)) throw Breach{Fault::too_many_guesses};
    if (hello.token) return take_back_by_token(visitor, *hello.token);

    visitor.token = random_id();
    visitor.key = key_of(visitor.token);
    hello.open ? open_for(visitor, hello) : let_in(visitor, table_for(visitor, hello.room), hello);
    return nullptr;
}

std::vector<FoundTable> Hall::listings(const std::optional<std::string>& room, const Origin& asker, std::size_t most) {
    if (is_server() && !(room && is_private(asker.address))) return {};
    if (room) {
        if (wrong_probes_.is_barred(asker)) return {};
        const auto found = rooms_.find(*room);
        if (found != rooms_.end()) return {found->second.table->listing()};
        wrong_probes_.note_once(asker, *room);
        return {};
    }
    std::vector<FoundTable> listed;
    for (const bool wants_open_seats : {true, false}) {
        for (const auto& [code, other] : rooms_) {
            if (listed.size() == most) return listed;
            const Table& table = *other.table;
            if ((table.open_seats() > 0) == wants_open_seats && !table.options().is_private()) {
                listed.push_back(table.listing());
            }
        }
    }
    return listed;
}

std::string Hall::unused_room_code() {
    std::string room = draw_room_code(house_.dice);
    while (rooms_.contains(room)) room = draw_room_code(house_.dice);
    return room;
}

Table& Hall::add(std::unique_ptr<Table> table) {
    Room& room = rooms_[table->room()];
    room.table = std::move(table);
    return *room.table;
}

Visitor* Hall::take_back_by_token(Visitor& visitor, const std::string& token) {
    visitor.token = token;
    visitor.key = key_of(token);
    for (auto& [code, room] : rooms_) {
        if (Member* member = room.table->member_with(visitor.key)) return room.table->take_back(visitor, *member);
    }
    refuse_guess(visitor, Fault::bad_token);
}

Visitor* Hall::take_back_by_proof(Visitor& visitor, const request::Hello& hello) {
    if (visitor.challenge.empty() ||
        !is_signed(hello.key, text_to_return(hello.table, visitor.challenge), hello.proof)) {
        refuse_guess(visitor, Fault::bad_token);
    }
    Table* table = table_with_id(hello.table);
    if (!table) throw Breach{Fault::moved};
    visitor.key = hello.key;
    if (Member* member = table->member_with(hello.key)) return table->take_back(visitor, *member);
    if (!hello.or_anew) throw Breach{Fault::bad_token};
    let_in(visitor, *table, hello);
    return nullptr;
}

void Hall::let_in(Visitor& visitor, Table& table, const request::Hello& hello) const {
    for (const std::string& key : hello.keys) {
        if (table.member_with(key)) throw Breach{Fault::seat_kept, key};
    }
    if (!hello.watch) {
        if (!table.try_to_seat(visitor, hello.name)) throw Breach{Fault::table_full};
        return;
    }
    if (!table.options().allows_spectators()) throw Breach{Fault::no_spectators};
    if (table.spectators() >= house_.limits.spectators) throw Breach{Fault::table_full};
    table.let_watch(visitor, hello.name);
}

Table& Hall::table_for(const Visitor& visitor, const std::string& typed_room) {
    if (!is_server() && rooms_.empty()) throw Breach{Fault::moved};
    if (typed_room.empty()) {
        if (is_server() || rooms_.begin()->second.table->options().is_private()) throw Breach{Fault::room_needed};
        return *rooms_.begin()->second.table;
    }
    const auto found = rooms_.find(as_room_code(typed_room).value_or(""));
    if (found == rooms_.end()) refuse_guess(visitor, Fault::no_such_room);
    return *found->second.table;
}

void Hall::refuse_guess(const Visitor& visitor, Fault fault) {
    wrong_hellos_.note(visitor.origin);
    throw Breach{fault};
}

}  // namespace hanpan::net
