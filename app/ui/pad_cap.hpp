#pragma once

#include "app/ui/canvas.hpp"
#include "app/ui/input.hpp"

namespace hanpan::ui {

/// Shows a gamepad's button at the right end of `box`, as key_cap shows a key, and returns the width that it took.
float pad_cap(Canvas& canvas, Rect box, PadButton button);

}  // namespace hanpan::ui
