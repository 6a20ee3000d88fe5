#pragma once

#include "app/games/table.hpp"
#include "engine/football/state.hpp"

namespace hanpan::football {

/// Names, timeouts and points on either side of the down, the clock and the spot.
void draw_scoreboard(ui::Ui& ui, ui::Rect box, const games::Table& table, const State& state);

}  // namespace hanpan::football
