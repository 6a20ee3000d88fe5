#pragma once

#include "app/ui/sound.hpp"
#include "app/ui/sound_wave.hpp"

namespace hanpan::ui {

/// The same every time. Those that come many times a turn are quieter than the rest.
Samples synthesise(Sound sound);

}  // namespace hanpan::ui
