#pragma once

#include "app/screens/party.hpp"
#include "app/ui/ui.hpp"

namespace hanpan::screens {

constexpr float option_row_pitch = 46;

/// A row for each option, which only the table's owner can change.
void draw_option_rows(ui::Ui& ui, ui::Rect box, Party& party, const Options& options);

}  // namespace hanpan::screens
