#pragma once

#include <optional>

#include "app/games/marble/layout.hpp"
#include "app/ui/ui.hpp"

namespace hanpan::marble {

/// A token between two tiles.
struct Hop {
    Seat seat;
    Tile to;
    float height = 0;
    float time = 0;
};

/// A building that is springing up.
struct Growth {
    Tile tile;
    float time = 0;
};

/// What the board shows beside the position itself.
struct Marks {
    TileSet choosable;  ///< If there are any, the other tiles are dimmed.
    std::optional<Tile> chosen;
    std::optional<Tile> looked_at;
    std::optional<Hop> hop;
    std::optional<Growth> growth;
};

void draw_board(ui::Ui& ui, const Layout& layout, const State& state, const Marks& marks);

/// The tiles that would win for this seat and can be had.
TileSet threats_of(const State& state, Seat seat);

}  // namespace hanpan::marble
