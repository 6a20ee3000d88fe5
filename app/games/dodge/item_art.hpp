#pragma once

#include <vector>

#include "app/games/dodge/field.hpp"
#include "app/text/catalogue.hpp"

namespace hanpan::dodge {

ui::Color color_of(ItemKind kind);

/// The item's badge, inside a ring that shows what share of its time is left.
void draw_item(ui::Canvas& canvas, ItemKind kind, ui::Vec2 centre, float radius, float left);

/// The items that lie in the field, each with its name. Returns the places that they and their names take.
std::vector<ui::Rect> draw_items(const Field& field, const text::Catalogue& say);

}  // namespace hanpan::dodge
