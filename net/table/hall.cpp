#include "net/table/hall.hpp"

#include "engine/games.hpp"
#include "net/room_code.hpp"

namespace hanpan::net {
namespace {

TablePlan plan_of(const request::Hello& hello) {
    const request::NewTable& wanted = *hello.open;
    const Rules& rules = game_named(wanted.game);
    const int seats = wanted.seats.value_or(rules.info().usual_seats);
    if (wanted.bots > seats) throw BadSetup("there are more bots than seats");

    TablePlan plan{.game = wanted.game,
                   .options = rules.usual_options(),
                   .seats = std::vector<SeatPlan>(seats - wanted.bots),
                   .pace = std::chrono::milliseconds(wanted.pace_ms),
                   .starts_by_itself = true,
                   .watcher = hello.name};
    plan.options.set_all(wanted.options);
    if (!hello.watch && !plan.seats.empty()) plan.seats.front() = {SeatKind::human, hello.name};
    plan.seats.resize(seats, {.kind = SeatKind::bot, .level = wanted.level});
    return plan;
}

}  // namespace

Hall::Hall(Loop& loop, Kind kind, const Limits& limits, Keeping keeping)
    : house_{loop, std::move(keeping)}, kind_(kind), limits_(limits) {}

std::string Hall::open(const TablePlan& plan, const std::string& owner_token) {
    std::string room = draw_room_code(house_.dice);
    while (rooms_.contains(room)) room = draw_room_code(house_.dice);
    auto table = std::make_unique<Table>(house_, plan, room, fingerprint(owner_token));
    rooms_[room].table = std::move(table);
    return room;
}

Visitor* Hall::greet(Visitor& visitor, const request::Hello& hello) {
    // Right guesses are refused too, or the limit would not slow a search down.
    const auto guesses = wrong_guesses_.find(visitor.origin.address);
    if (guesses != wrong_guesses_.end() && guesses->second.count(Clock::now()) >= limits_.wrong_guesses_a_minute) {
        throw Breach{Fault::too_many_guesses};
    }
    if (hello.token) return take_back(visitor, *hello.token);

    visitor.token = random_id();
    if (hello.open) {
        open_for(visitor, hello);
        return nullptr;
    }
    Table& table = table_for(visitor, hello.room);
    if (hello.watch) {
        if (table.spectators() >= limits_.spectators) throw Breach{Fault::table_full};
        table.let_watch(visitor, hello.name);
    } else if (!table.try_to_seat(visitor, hello.name)) {
        throw Breach{Fault::table_full};
    }
    return nullptr;
}

void Hall::tidy(Table& table) {
    if (table.is_anyone_online()) return;
    const auto room = rooms_.find(table.room());
    if (!table.is_awaiting_anyone()) {
        rooms_.erase(room);
        return;
    }
    room->second.expiry.cut();
    house_.loop.after(limits_.beat * limits_.abandoned_beats, room->second.expiry.guard([this, room] {
        if (!room->second.table->is_anyone_online()) rooms_.erase(room);
    }));
}

std::vector<FoundTable> Hall::listings(const std::optional<std::string>& room, std::size_t most) const {
    if (room) {
        const auto found = rooms_.find(*room);
        if (found == rooms_.end()) return {};
        return {found->second.table->listing()};
    }
    std::vector<FoundTable> listed;
    for (const bool wants_open_seats : {true, false}) {
        for (const auto& [code, other] : rooms_) {
            if (listed.size() == most) return listed;
            if ((other.table->open_seats() > 0) == wants_open_seats) listed.push_back(other.table->listing());
        }
    }
    return listed;
}

Visitor* Hall::take_back(Visitor& visitor, const std::string& token) {
    const std::string hash = fingerprint(token);
    for (auto& [code, room] : rooms_) {
        if (Member* member = room.table->member_with(hash)) {
            visitor.token = token;
            return room.table->take_back(visitor, *member);
        }
    }
    refuse_guess(visitor.origin, Fault::bad_token);
}

void Hall::open_for(Visitor& visitor, const request::Hello& hello) {
    if (kind_ != Kind::server) throw Breach{Fault::not_a_server};
    if (std::ssize(rooms_) >= limits_.tables) throw Breach{Fault::server_full};
    try {
        Table& table = *rooms_.at(open(plan_of(hello), visitor.token)).table;
        table.take_back(visitor, *table.member_with(fingerprint(visitor.token)));
    } catch (const BadSetup& cause) {
        throw Breach{Fault::bad_setup, cause.what()};
    }
}

Table& Hall::table_for(const Visitor& visitor, const std::string& typed_room) {
    if (typed_room.empty()) {
        if (kind_ == Kind::server || rooms_.empty()) throw Breach{Fault::room_needed};
        return *rooms_.begin()->second.table;
    }
    const auto found = rooms_.find(as_room_code(typed_room).value_or(""));
    if (found == rooms_.end()) refuse_guess(visitor.origin, Fault::no_such_room);
    return *found->second.table;
}

bool Hall::is_limited(const Origin& origin) const {
    return origin.kind == Origin::Kind::network || (origin.kind == Origin::Kind::loopback && !limits_.spares_loopback);
}

void Hall::refuse_guess(const Origin& origin, Fault fault) {
    if (is_limited(origin)) {
        const Clock::time_point now = Clock::now();
        std::erase_if(wrong_guesses_, [&](const auto& entry) { return entry.second.count(now) == 0; });
        wrong_guesses_[origin.address].add(now, std::chrono::minutes(1));
    }
    throw Breach{fault};
}

}  // namespace hanpan::net
