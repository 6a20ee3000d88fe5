#pragma once

#include "app/screens/party.hpp"
#include "app/ui/ui.hpp"

/// Waiting for a seat: where this computer stands, and who plays next.
namespace hanpan::screens {

/// Whether this computer is at a live table without a seat.
bool is_seatless(const Party& party);

/// Gets a seatless computer in line, or takes its players out of it.
void line_button(ui::Ui& ui, ui::Rect box, Party& party, ui::Key key = ui::Key::none);
/// A row that says whether it is watching or in line, with that button.
void draw_place_in_line(ui::Ui& ui, ui::Rect row, Party& party);

/// Whether draw_next_game has anything to say.
bool has_news_of_next_game(const ui::Ui& ui, const Party& party);
/// For a result: who picks the next game, who sits down for it, and who gets up.
void draw_next_game(ui::Ui& ui, ui::Rect row, const Party& party);

}  // namespace hanpan::screens
