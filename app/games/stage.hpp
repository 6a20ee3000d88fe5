#pragma once

#include <deque>
#include <functional>
#include <vector>

#include "app/ui/sound.hpp"

namespace hanpan::games {

/// What a move looks like, as steps that are played one after another. Steps change what the view draws; since each
/// always runs to its end, a move that is skipped leaves the same table as one that is watched.
///
///     stage.sound(Sound::hop);
///     stage.animate(0.2F, [this](float t) { hop_ = t; });
///     stage.then([this, tile] { shown.tile = tile; });
class Stage {
public:
    /// In seconds. A late frame should not swallow more of a motion than this.
    static constexpr double longest_frame = 0.1;

    /// `step` is given the time from 0 to 1, and always 1 at last.
    void animate(float seconds, std::function<void(float)> step);
    void pause(float seconds);
    void then(std::function<void()> step);
    void sound(ui::Cue cue);
    void sound(ui::Sound sound) { this->sound(ui::Cue{sound}); }
    /// For a step that makes sounds while it runs. It is not heard if the step is being skipped.
    void sound_now(ui::Cue cue);

    bool is_busy() const { return !steps_.empty(); }
    void advance(float seconds);
    /// Runs all that is left at once. Only the last of its sounds is heard.
    void skip();
    std::vector<ui::Cue> take_cues();

private:
    struct Step {
        float seconds;
        std::function<void(float)> run;
    };

    std::deque<Step> steps_;
    float elapsed_ = 0;
    bool is_skipping_ = false;
    std::vector<ui::Cue> cues_;
};

}  // namespace hanpan::games
