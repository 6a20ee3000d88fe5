#pragma once

#include <string>

#include "app/ui/canvas.hpp"
#include "engine/marble/state.hpp"

/// What stands on the board. Each is drawn upwards from its foot.
namespace hanpan::marble {

/// In the owner's colour and with the owner's shape. Land is a flag.
void draw_building(ui::Canvas& canvas, ui::Vec2 foot, Building level, Seat owner);

void draw_token(ui::Canvas& canvas, ui::Vec2 foot, Seat seat, float lift, bool is_moving);

/// The picture of a tile that is no town.
void draw_figure(ui::Canvas& canvas, ui::Vec2 foot, Tile tile, float size);

std::string picture_of(Tile tile);
std::string picture_of(Card card);
ui::Color color_of(Tile tile);

}  // namespace hanpan::marble
