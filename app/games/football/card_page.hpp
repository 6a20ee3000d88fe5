#pragma once

#include "app/ui/ui.hpp"
#include "engine/football/state.hpp"

namespace hanpan::football {

/// All about one card: its chart, and its modifier and exact odds against each card of the other side.
void draw_card_page(ui::Ui& ui, ui::Rect box, Card card, Yards to_gain);

/// How tall a box it needs.
float card_page_height(Card card);

}  // namespace hanpan::football
