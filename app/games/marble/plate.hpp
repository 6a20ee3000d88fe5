#pragma once

#include <string_view>

#include "app/text/storyteller.hpp"
#include "app/ui/ui.hpp"
#include "engine/marble/state.hpp"

namespace hanpan::marble {

/// A player's name, coins, worth and cards, and beside them a warning while they are one tile from winning.
void draw_plate(ui::Ui& ui, ui::Rect box, const State& state, Seat seat, std::string_view name, std::string_view ruin);

/// Beside the plate, unless a warning has that place.
void draw_last_turn(ui::Ui& ui, ui::Rect plate, const State& state, Seat seat, const text::Line& line);

/// Where coins fly from and to.
ui::Vec2 purse_on(ui::Rect plate);

}  // namespace hanpan::marble
