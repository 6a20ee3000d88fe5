#pragma once

#include "app/games/football/sheet.hpp"

namespace hanpan::football {

/// The sums along the top, and a row of cells for each line.
void draw_sheet(ui::Canvas& canvas, ui::Rect box, const Sheet& sheet, std::optional<Mark> mark = std::nullopt);

/// The chart that an event's dice are thrown on. Only once they `are_read` does it show them, and their cell.
void draw_throw(ui::Ui& ui, ui::Rect box, const Event& event, bool are_read);

/// The same in little: how the dice add up, and a map of the chart.
void draw_throw_in_brief(ui::Ui& ui, ui::Rect box, const Event& event);

}  // namespace hanpan::football
