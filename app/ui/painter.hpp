#pragma once

#include "app/ui/tiles.hpp"

namespace sf {
class RenderTarget;
}

namespace hanpan::ui {

/// Draws frame after frame on one target, and of each only what has changed: without a graphics card, filling pixels is
/// most of a frame's cost.
class Painter {
public:
    /// Returns false if the last frame was the same. A target that does not keep its pixels from frame to frame is
    /// drawn whole or not at all.
    bool paint(const DrawList& frame, sf::RenderTarget& target, bool keeps_pixels);
    /// Makes the next frame be drawn whole.
    void forget() { painted_ = {}; }

private:
    Tiles painted_;
    DrawList parts_;  ///< A member only so that its memory is reused.
};

}  // namespace hanpan::ui
