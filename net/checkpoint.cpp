#include "net/checkpoint.hpp"

#include <algorithm>
#include <tuple>

#include "engine/games.hpp"

namespace hanpan::net {

bool Checkpoint::is_later_than(const Checkpoint& other) const {
    const auto rank = [](const Checkpoint& one) {
        const TableRecord& record = one.roster.record;
        return std::tuple(record.epoch, !record.is_provisional, record.match, one.version, record.revision);
    };
    return rank(*this) > rank(other);
}

Checkpoint Checkpoint::without_secrets() const {
    std::string text;
    json::Writer out(text);
    game_named(roster.record.game).restore(view)->write_view(out, std::nullopt);
    Checkpoint told = *this;
    told.view = json::Value::parse(text);
    return told;
}

bool Checkpoint::hand_to(std::string_view key) {
    std::vector<Computer>& computers = roster.record.computers;
    const auto heir = std::ranges::find(computers, key, &Computer::key);
    if (heir == computers.end()) return false;
    std::rotate(computers.begin(), heir, std::next(heir));
    return true;
}

int next_epoch(int highest, const Seats& seats) {
    static_assert(max_seats < 10);
    return (highest / 10 + 1) * 10 + (seats.empty() ? max_seats : seats[0].index());
}

}  // namespace hanpan::net
