#pragma once

#include <optional>

#include "engine/marble/state.hpp"

namespace hanpan::marble {

constexpr int regions_to_win = 3;

enum class Way : std::uint8_t { last_solvent, regions, side, wonders, worth };
constexpr auto names_of(Way) {
    return names("last_solvent", "regions", "side", "wonders", "worth");
}

struct Victory {
    Way way = Way::worth;
    Seats winners;
};

/// How owning these tiles wins, if it does.
std::optional<Way> winning_way(TileSet tiles);

/// Read from the position itself, so it holds for one that was set up by hand too.
std::optional<Victory> victory(const State& state);

/// The tiles of which any one would win the game for this seat's team.
TileSet winning_tiles(const State& state, Seat seat);

/// The tiles that this seat can neither buy nor take over: its rivals' Keeps and wonders.
TileSet guarded_from(const State& state, Seat seat);

}  // namespace hanpan::marble
