#include "app/screens/playback.hpp"

#include <algorithm>
#include <utility>

namespace hanpan::screens {

void Playback::play(ui::Ui& ui, Pace pace, const std::function<bool(games::Stage&)>& stage_next) {
    const bool skips = !ui.animates() || (pace.hears_keys && takes_press(ui));
    const double seconds = std::min(ui.now() - std::exchange(played_until_, ui.now()), games::Stage::longest_frame);
    if (stage_.is_busy()) stage_.advance(seconds * pace.hurry * ui.animation_speed());

    for (std::size_t move = 0;; ++move) {
        if (skips || move < pace.overdue) stage_.skip();
        if (stage_.is_busy() || !stage_next(stage_)) break;
        stage_.advance(0);
    }

    for (const ui::Cue cue : stage_.take_cues()) ui.play(cue);
}

// Somebody who clicks away to hurry a throw has not read the buttons that come up under the pointer.
bool Playback::takes_press(ui::Ui& ui) {
    const auto* click = ui.pending<ui::Click>();
    if (click) was_clicked_on_ = stage_.is_busy() || (was_clicked_on_ && click->count > 1);
    return (stage_.is_busy() || (click && was_clicked_on_)) && ui.pressed_anything();
}

}  // namespace hanpan::screens
