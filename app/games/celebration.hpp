#pragma once

#include "app/ui/ui.hpp"

namespace hanpan::games {

/// Confetti in these seats' colours and shapes, shot up from the lower corners of the box. `time` runs from 0 to 1, by
/// when it has all gone. With reduced motion there is none.
void draw_confetti(ui::Ui& ui, ui::Rect box, const Seats& seats, float time);

/// Confetti over the whole window, `age` seconds after the result was shown. It keeps the window moving for three
/// seconds and no longer.
void celebrate_win(ui::Ui& ui, const Seats& winners, double age);

/// The scale of something that springs up from `least` as `time` runs from 0 to 1. With reduced motion it is always 1.
float springing(const ui::Ui& ui, float least, float time);

}  // namespace hanpan::games
