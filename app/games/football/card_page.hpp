#pragma once

#include "app/ui/ui.hpp"
#include "engine/football/state.hpp"

namespace hanpan::football {

/// All about one card: its chart, and its modifier and exact odds against each card of the other side.
void draw_card_page(ui::Ui& ui, ui::Rect box, Card card, Yards to_gain, bool has_odds);

/// How tall a box it needs.
float card_page_height(Card card, bool has_odds);

}  // namespace hanpan::football
