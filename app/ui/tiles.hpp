#pragma once

#include <cstdint>
#include <vector>

#include "app/ui/draw_list.hpp"

namespace hanpan::ui {

/// A frame as a grid of squares, each with a hash of the triangles that reach into it. Comparing two frames' tiles
/// tells where they differ, however the triangles have shifted in their lists.
class Tiles {
public:
    /// Differs from any frame, everywhere.
    Tiles() = default;
    Tiles(const DrawList& frame, Vec2 pixels);

    /// A few boxes of whole pixels that cover every difference.
    std::vector<Rect> changed_since(const Tiles& before) const;

private:
    Rect take_island(std::vector<bool>& changed, int first) const;

    Vec2 pixels_;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<std::uint64_t> hashes_;
};

/// Adds to `part` what it takes to draw `box` of the frame afresh, over `background`, and nothing outside it.
void add_part(const DrawList& frame, Rect box, Color background, DrawList& part);

}  // namespace hanpan::ui
