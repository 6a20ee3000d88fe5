#pragma once

#include "app/ui/textures.hpp"
#include "app/ui/ui.hpp"

namespace hanpan::ui {

/// A Ui with no window or screen around it. It needs a display only to draw text or pictures.
struct BareUi {
    Textures textures;
    Canvas canvas{textures};
    Devices devices;
    Ui ui{canvas, devices};
};

}  // namespace hanpan::ui
