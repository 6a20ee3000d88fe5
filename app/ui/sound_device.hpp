#pragma once

#include <cstddef>
#include <memory>

#include "app/ui/sound.hpp"

namespace hanpan::ui {

/// The system's way to play sounds, open for as long as this lives.
class SoundDevice {
public:
    static constexpr std::size_t most_voices = 16;

    /// Null if there is none.
    static std::unique_ptr<SoundDevice> open();
    virtual ~SoundDevice() = default;

    /// Returns at once. With every voice busy, the cue is dropped.
    virtual void play(Cue cue) = 0;
};

}  // namespace hanpan::ui
