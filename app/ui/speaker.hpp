#pragma once

#include <memory>

#include "app/ui/sound.hpp"

namespace hanpan::ui {

/// Plays sounds on a thread of its own, so that neither making them nor a slow device can stall the window. The device
/// is open only from a sound until a few quiet seconds later, since its mixer works even when there is nothing to mix.
class Speaker {
public:
    Speaker();
    ~Speaker();

    /// Returns at once. With no sound device, nothing happens.
    void play(Cue cue);

private:
    class Player;
    std::unique_ptr<Player> player_;
};

}  // namespace hanpan::ui
