#pragma once

#include <functional>

#include "app/games/stage.hpp"
#include "app/ui/ui.hpp"

namespace hanpan::screens {

/// Plays a table's moves one after another, by the window's clock and at the player's speed. Any key skips them.
class Playback {
public:
    struct Pace {
        float hurry = 1;
        std::size_t overdue = 0;  ///< How many moves to skip, from the one that is showing.
        bool hears_keys = true;
    };

    /// Once a frame. Whenever the stage is free, `stage_next` puts the next move on it, or returns false if none waits.
    void play(ui::Ui& ui, Pace pace, const std::function<bool(games::Stage&)>& stage_next);
    bool is_busy() const { return stage_.is_busy(); }

private:
    bool takes_press(ui::Ui& ui);

    bool was_clicked_on_ = false;  ///< The last click skipped a move, or followed hard on one that did.
    games::Stage stage_;
    double played_until_ = 0;
};

}  // namespace hanpan::screens
