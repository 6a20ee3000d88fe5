#include "net/table/evening.hpp"

#include <algorithm>
#include <tuple>

namespace hanpan::net {
namespace {

auto find_row(auto& tally, std::string_view name, bool is_bot) {
    return std::ranges::find_if(tally, [&](const Score& row) { return row.name == name && row.is_bot == is_bot; });
}

/// An earlier host may have sent any count that a roster can hold, and the sum must fit one too.
void add(int& count, int more) {
    count = std::min(count + more, last_epoch);
}

}  // namespace

std::vector<Score> Evening::tally() const {
    std::vector<Score> rows = tally_;
    std::erase_if(rows, [](const Score& row) { return row.games == 0; });
    return rows;
}

void Evening::count(std::span<const Occupant> seats, const std::optional<Outcome>& outcome) {
    for (Score& row : tally_) {
        if (std::ranges::count(seats, row.name, &Occupant::name) == 0) row.in_a_row = 0;
    }
    last_winners_.clear();
    for (const Seat seat : every_seat(static_cast<int>(seats.size()))) {
        const Occupant& player = seats[seat.index()];
        if (player.kind == SeatKind::open) continue;
        Score& row = row_of(player.name, player.kind == SeatKind::bot);
        add(row.in_a_row, 1);
        if (!outcome) continue;
        add(row.games, 1);
        if (!outcome->winners.contains(seat)) continue;
        add(row.wins, 1);
        last_winners_.push_back(player.name);
    }
    rank();
    // The last of those who did not play make room.
    for (int at = static_cast<int>(tally_.size()) - 1; at >= 0 && tally_.size() > longest_tally; --at) {
        if (std::ranges::count(seats, tally_[at].name, &Occupant::name) == 0) tally_.erase(tally_.begin() + at);
    }
    tally_.resize(std::min(tally_.size(), longest_tally));
}

void Evening::rename(const std::string& name, const std::string& to) {
    const auto found = find_row(tally_, name, false);
    if (found == tally_.end()) return;
    const Score old = std::move(*found);
    tally_.erase(found);
    Score& row = row_of(to, false);
    add(row.wins, old.wins);
    add(row.games, old.games);
    row.in_a_row = old.in_a_row;
    std::ranges::replace(last_winners_, name, to);
    rank();
}

std::tuple<int, int, bool> Evening::need_of_rest(std::string_view name) const {
    const auto row = find_row(tally_, name, false);
    if (row == tally_.end()) return {0, 0, true};
    return {row->in_a_row, row->games, std::ranges::count(last_winners_, name) == 0};
}

Score& Evening::row_of(const std::string& name, bool is_bot) {
    const auto found = find_row(tally_, name, is_bot);
    return found != tally_.end() ? *found : tally_.emplace_back(Score{name, is_bot});
}

void Evening::rank() {
    std::ranges::sort(tally_, {}, [](const Score& row) {
        return std::tuple(-row.wins, row.is_bot, row.games, std::string_view(row.name));
    });
}

}  // namespace hanpan::net
