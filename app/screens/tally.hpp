#pragma once

#include "app/screens/party.hpp"
#include "app/ui/ui.hpp"

/// The evening's wins. Where not everyone fits, pointing at it shows the rest.
namespace hanpan::screens {

/// How high a panel must be to show all of it.
float tally_panel_height(const Party& party);
void draw_tally_panel(ui::Ui& ui, ui::Rect box, const Party& party);

/// Side by side, in two rows if one is not enough.
void draw_tally_strip(ui::Ui& ui, ui::Rect box, const Party& party);

}  // namespace hanpan::screens
