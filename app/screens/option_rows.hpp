#pragma once

#include "app/screens/party.hpp"
#include "app/ui/ui.hpp"

namespace hanpan::screens {

constexpr float option_row_pitch = 46;

/// A row for each option, which says what it does when pointed at or focused. Only the table's owner can change it.
void draw_option_rows(ui::Ui& ui, ui::Rect box, Party& party, const Options& options);
/// One of them, at the top of `box`.
void draw_option_row(ui::Ui& ui, ui::Rect box, Party& party, const Options& options, const Option& option);

}  // namespace hanpan::screens
