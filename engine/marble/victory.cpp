#include "engine/marble/victory.hpp"

#include <algorithm>

#include "engine/marble/sums.hpp"

namespace hanpan::marble {
namespace {

Victory won_by(const State& state, Way way, auto&& has_won) {
    Victory won{way};
    for (const Seat seat : state.players.seats()) {
        if (has_won(seat)) won.winners.push_back(seat);
    }
    return won;
}

Victory won_by_team(const State& state, Way way, Seat member) {
    return won_by(state, way, [&](Seat seat) { return !state.are_rivals(seat, member); });
}

bool is_in_play(const State& state, Seat seat) {
    return !state.players[seat].bankrupt || !state.players[state.partner(seat)].bankrupt;
}

std::optional<Seat> last_solvent(const State& state) {
    std::optional<Seat> solvent;
    for (const Seat seat : state.players.seats()) {
        if (state.players[seat].bankrupt) continue;
        if (solvent && state.are_rivals(*solvent, seat)) return std::nullopt;
        solvent = seat;
    }
    return solvent;
}

Victory won_by_worth(const State& state) {
    Coins greatest;
    for (const Seat seat : state.players.seats()) greatest = std::max(greatest, team_worth(state, seat));
    return won_by(state, Way::worth,
                  [&](Seat seat) { return is_in_play(state, seat) && team_worth(state, seat) == greatest; });
}

}  // namespace

std::optional<Way> winning_way(TileSet tiles) {
    const Board& land = board();
    const auto is_owned = [&](TileSet group) { return tiles.contains(group); };
    if (std::ranges::count_if(land.regions, is_owned) >= regions_to_win) return Way::regions;
    if (std::ranges::any_of(land.sides, is_owned)) return Way::side;
    if (is_owned(land.wonders)) return Way::wonders;
    return std::nullopt;
}

std::optional<Victory> victory(const State& state) {
    if (const auto seat = last_solvent(state)) return won_by_team(state, Way::last_solvent, *seat);
    for (const Seat seat : state.players.seats()) {
        if (const auto way = winning_way(state.team_tiles(seat))) return won_by_team(state, *way, seat);
    }
    if (state.phase == Phase::over) return won_by_worth(state);
    return std::nullopt;
}

TileSet winning_tiles(const State& state, Seat seat) {
    const Board& land = board();
    const TileSet owned = state.team_tiles(seat);
    const auto last_of = [&](TileSet group) { return (group - owned).is_single() ? group - owned : TileSet{}; };

    TileSet winning;
    int regions = 0;
    for (const TileSet region : land.regions) {
        regions += owned.contains(region);
        winning = winning | last_of(region);
    }
    if (regions != regions_to_win - 1) winning = {};
    for (const TileSet side : land.sides) winning = winning | last_of(side);
    return winning | last_of(land.wonders);
}

TileSet guarded_from(const State& state, Seat seat) {
    return state.rival_tiles(seat) & (board().wonders | state.estates.keeps());
}

}  // namespace hanpan::marble
