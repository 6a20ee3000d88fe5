#pragma once

#include "app/games/table.hpp"
#include "engine/marble/state.hpp"

namespace hanpan::marble {

constexpr float deed_height = 296;

/// All about one tile. For a town, `planned` is the level that is about to be built, if any.
void draw_deed(ui::Ui& ui, ui::Rect box, const text::Voice& voice, const State& state, Tile tile, Building planned);

/// A Fate card, from face down at 0 to face up at 1.
void draw_fate_card(ui::Ui& ui, ui::Vec2 centre, Card card, float turned);

}  // namespace hanpan::marble
