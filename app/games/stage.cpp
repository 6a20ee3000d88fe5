#include "app/games/stage.hpp"

#include <limits>
#include <utility>

namespace hanpan::games {

void Stage::animate(float seconds, std::function<void(float)> step) {
    steps_.push_back({seconds, std::move(step)});
}

void Stage::pause(float seconds) {
    animate(seconds, [](float) {});
}

void Stage::then(std::function<void()> step) {
    animate(0, [step = std::move(step)](float) { step(); });
}

void Stage::sound(ui::Cue cue) {
    then([this, cue] {
        if (is_skipping_) cues_.clear();
        cues_.push_back(cue);
    });
}

void Stage::sound_now(ui::Cue cue) {
    if (!is_skipping_) cues_.push_back(cue);
}

void Stage::advance(float seconds) {
    elapsed_ += seconds;
    while (!steps_.empty() && elapsed_ >= steps_.front().seconds) {
        const Step step = std::move(steps_.front());
        steps_.pop_front();
        elapsed_ -= step.seconds;
        step.run(1);
    }
    if (steps_.empty()) {
        elapsed_ = 0;
    } else {
        steps_.front().run(elapsed_ / steps_.front().seconds);
    }
}

void Stage::skip() {
    is_skipping_ = true;
    advance(std::numeric_limits<float>::infinity());
    is_skipping_ = false;
}

std::vector<ui::Cue> Stage::take_cues() {
    return std::exchange(cues_, {});
}

}  // namespace hanpan::games
