#pragma once

namespace hanpan::ui {

/// Whether the pixels that the active window is drawn on are still there after they have been shown. OpenGL does not
/// promise it, so this is true only of a renderer that is known to keep them.
bool back_buffer_keeps_pixels();

}  // namespace hanpan::ui
