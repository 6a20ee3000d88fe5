#include "net/checkpoint.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "engine/games.hpp"

namespace hanpan::net {
namespace {

std::span<const Computer> guests_in(const Roster& roster) {
    const std::span<const Computer> computers = roster.record.computers;
    return computers.subspan(computers.empty() ? 0 : 1);
}

}  // namespace

bool Checkpoint::is_later_than(const Checkpoint& other) const {
    const auto rank = [](const Checkpoint& one) {
        const TableRecord& record = one.roster.record;
        return std::tuple(record.epoch, !record.is_provisional, record.match, one.version, record.revision);
    };
    return rank(*this) > rank(other);
}

Checkpoint Checkpoint::without_secrets() const {
    if (!has_game()) return *this;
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

bool has_heir(const Roster& roster) {
    return std::ranges::any_of(guests_in(roster), [](const Computer& one) { return one.online && one.votes; });
}

bool outlasts_its_host(const Roster& roster) {
    const bool has_begun = roster.record.match > 1 || roster.phase != TablePhase::lobby;
    return has_begun && has_heir(roster) && std::ranges::count(guests_in(roster), true, &Computer::online) >= 2;
}

int next_epoch(int highest, const Seats& seats) {
    static_assert(max_seats < 10);
    return (highest / 10 + 1) * 10 + (seats.empty() ? max_seats : seats[0].index());
}

}  // namespace hanpan::net
