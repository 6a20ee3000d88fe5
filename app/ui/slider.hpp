#pragma once

#include <string>
#include <string_view>

#include "app/ui/ui.hpp"

namespace hanpan::ui {

/// A share in percent, set by dragging, by the wheel, or by the left and right arrows while it has the focus. Returns
/// what it is now. With `why_not` it only shows.
int slider(Ui& ui, std::string_view id, Rect box, int percent, std::string why_not = {});

}  // namespace hanpan::ui
