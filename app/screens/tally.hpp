#pragma once

#include "app/ui/ui.hpp"
#include "net/update.hpp"

/// The evening's wins. Where not everyone fits, pointing at it shows the rest.
namespace hanpan::screens {

/// How high a panel must be to show all of it.
float tally_panel_height(const net::Roster& roster);
void draw_tally_panel(ui::Ui& ui, ui::Rect box, const net::Roster& roster);

/// The leaders side by side, under a line that also says who plays next.
void draw_tally_strip(ui::Ui& ui, ui::Rect box, const net::Roster& roster);

}  // namespace hanpan::screens
