#include <sodium.h>

#include <algorithm>

#include "engine/games.hpp"
#include "net/player_text.hpp"
#include "net/table/hall.hpp"

namespace hanpan::net {
namespace {

constexpr int beats_between_sweeps = 10;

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
    if (!wanted.options.is_null()) {
        for (const auto& [key, value] : wanted.options.members()) {
            plan.set_option(key, value.is_string() ? std::string(value.string()) : value.dump());
        }
    }
    if (!hello.watch && !plan.seats.empty()) plan.seats.front() = {SeatKind::human, hello.name};
    plan.seats.resize(seats, {.kind = SeatKind::bot, .level = wanted.level});
    return plan;
}

}  // namespace

void Hall::ask_for_password(std::string_view password) {
    password_hash_ = fingerprint(clean_password(password));
}

void Hall::check_password(const Visitor& visitor, const std::string& given) {
    if (password_hash_.empty()) return;
    if (given.empty()) throw Breach{Fault::password_needed};
    // Hashes have one length, so the time taken does not tell even that.
    const std::string hash = fingerprint(clean_password(given));
    if (sodium_memcmp(hash.data(), password_hash_.data(), hash.size()) != 0)
        refuse_guess(visitor, Fault::wrong_password);
}

void Hall::open_for(Visitor& visitor, const request::Hello& hello) {
    if (!is_server()) throw Breach{Fault::not_a_server};
    check_password(visitor, hello.password);
    if (is_full()) throw Breach{Fault::server_full};
    const std::optional<std::string> household = counted_as(visitor.origin, house_.limits);
    const auto displaced = household ? room_to_give_up(*household) : rooms_.end();
    try {
        Table& table = open(plan_of(hello), visitor.key);
        rooms_[table.room()].opened_by = household;
        house_.log({Happening::Kind::opened, table.id(), table.heading().game, visitor.origin.address});
        table.take_back(visitor, *table.member_with(visitor.key));
    } catch (const BadSetup& cause) {
        throw Breach{Fault::bad_setup, cause.what()};
    }
    if (displaced != rooms_.end()) expire(displaced);
}

// Games that were left unfinished must not keep a household from ever opening another.
Hall::Rooms::iterator Hall::room_to_give_up(const std::string& household) {
    int opened = 0;
    auto oldest = rooms_.end();
    for (auto room = rooms_.begin(); room != rooms_.end(); ++room) {
        if (room->second.opened_by != household) continue;
        ++opened;
        if (room->second.table->is_anyone_online()) continue;
        if (oldest == rooms_.end() || room->second.expires < oldest->second.expires) oldest = room;
    }
    if (opened < house_.limits.tables_per_address) return rooms_.end();
    if (oldest == rooms_.end()) throw Breach{Fault::too_many_tables};
    return oldest;
}

void Hall::tidy(Table& table, Clock::duration waited) {
    if (table.is_anyone_online() || !is_server()) return;
    if (!table.is_awaiting_anyone()) {
        house_.log({Happening::Kind::freed, table.id()});
        rooms_.erase(rooms_.find(table.room()));
        return;
    }
    const Limits& limits = house_.limits;
    const int beats = table.keeps_seats() ? limits.abandoned_beats : limits.beats_to_return;
    rooms_.at(table.room()).expires = Clock::now() + limits.beat * beats - waited;
    sweep_soon();
}

// One timer for all, since one for each departure would be held for days.
void Hall::sweep_soon() {
    if (std::exchange(will_sweep_, true)) return;
    house_.loop.after(house_.limits.beat * beats_between_sweeps, [this] {
        will_sweep_ = false;
        for (auto room = rooms_.begin(); room != rooms_.end();) review(room++);
    });
}

void Hall::review(Rooms::iterator room) {
    auto& [table, opened_by, expires] = room->second;
    if (!expires) return;
    // Bots may have finished its game since the last guest went.
    if (!table->is_anyone_online() && !table->is_awaiting_anyone()) return tidy(*table);
    const Clock::time_point now = Clock::now();
    if (now < *expires) {
        // Once one is back, any other that is coming does so within moments.
        if (table->is_anyone_online()) expires = std::min(*expires, now + house_.limits.beat * beats_between_sweeps);
        sweep_soon();
    } else if (table->is_anyone_online()) {
        expires.reset();
        table->stop_holding_seats();
    } else {
        expire(room);
    }
}

void Hall::expire(Rooms::iterator room) {
    const Table& table = *room->second.table;
    house_.log({Happening::Kind::expired, table.id()});
    const Archive& archive = house_.keeping.archive;
    const bool has_file = archive.is_kept() && table.keeps_seats();
    const std::filesystem::path file = archive.game_file(table.heading());
    rooms_.erase(room);
    std::error_code goes_with_the_old_files;
    if (has_file) std::filesystem::remove(file, goes_with_the_old_files);
}

std::vector<Roster> Hall::unsaved_tables() const {
    std::vector<Roster> rosters;
    for (const auto& [code, room] : rooms_) {
        if (!room.table->keeps_seats()) rosters.push_back(room.table->roster());
    }
    return rosters;
}

}  // namespace hanpan::net
