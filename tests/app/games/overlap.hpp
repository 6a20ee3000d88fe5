#pragma once

#include "app/ui/geometry.hpp"

namespace hanpan::ui {

/// Boxes that only touch do not.
inline bool overlap(Rect one, Rect other) {
    return one.x < other.right() && other.x < one.right() && one.y < other.bottom() && other.y < one.bottom();
}

}  // namespace hanpan::ui
