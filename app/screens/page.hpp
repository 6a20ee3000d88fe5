#pragma once

#include <string_view>

#include "app/ui/ui.hpp"

/// What the screens away from the table have in common.
namespace hanpan::screens {

/// The part of the window that a page fills: it stays in the middle of a wider or taller one.
ui::Rect page_of(const ui::Ui& ui);

/// Cuts the title and a way back off the top of the page. Returns whether the player goes back.
bool draw_title(ui::Ui& ui, ui::Rect& page, std::string_view title, std::string_view back_label);

/// The picture of a game, if this program has that game.
void draw_cover(ui::Canvas& canvas, ui::Rect box, std::string_view game);
/// Its name; a host may offer a game that only a later version knows.
std::string game_name(const ui::Ui& ui, std::string_view game);

}  // namespace hanpan::screens
