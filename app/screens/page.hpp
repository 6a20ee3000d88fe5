#pragma once

#include <string_view>

#include "app/ui/ui.hpp"

/// What the screens away from the table have in common.
namespace hanpan::screens {

/// The part of the window that a page fills: it stays in the middle of a wider or taller one.
ui::Rect page_of(const ui::Ui& ui);

/// Cuts the title and a way back off the top of the page. Returns whether the player goes back.
bool draw_title(ui::Ui& ui, ui::Rect& page, std::string_view title, std::string_view back_label);

/// A list that is shown a page at a time.
struct Pages {
    int rows_a_page;
    int page = 0;

    /// Calls `draw_row(index, box, is_first)` for each of the page's rows.
    void draw(ui::Ui& ui, ui::Rect box, int rows, const std::function<void(int, ui::Rect, bool)>& draw_row);
};

/// The picture of a game, if this program has that game.
std::string cover_of(std::string_view game);
void draw_cover(ui::Canvas& canvas, ui::Rect box, std::string_view game);
/// Its name; a host may offer a game that only a later version knows.
std::string game_name(const ui::Ui& ui, std::string_view game);

}  // namespace hanpan::screens
