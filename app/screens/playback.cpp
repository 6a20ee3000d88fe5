#include "app/screens/playback.hpp"

#include <algorithm>
#include <utility>

namespace hanpan::screens {

void Playback::play(ui::Ui& ui, Pace pace, const std::function<bool(games::Stage&)>& stage_next) {
    const bool skips = !ui.animates() || (pace.hears_keys && stage_.is_busy() && ui.pressed_anything());
    const double seconds = std::min(ui.now() - std::exchange(played_until_, ui.now()), games::Stage::longest_frame);
    if (stage_.is_busy()) stage_.advance(seconds * pace.hurry * ui.animation_speed());

    for (std::size_t move = 0;; ++move) {
        if (skips || move < pace.overdue) stage_.skip();
        if (stage_.is_busy() || !stage_next(stage_)) break;
        stage_.advance(0);
    }

    for (const ui::Cue cue : stage_.take_cues()) ui.play(cue);
}

}  // namespace hanpan::screens
