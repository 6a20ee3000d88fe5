#pragma once

#include <cstddef>
#include <vector>

#include "app/ui/color.hpp"
#include "app/ui/geometry.hpp"

namespace sf {
class Texture;
}

namespace hanpan::ui {

struct Vertex {
    Vec2 position;
    Color color;
    Vec2 texel;

    bool operator==(const Vertex&) const = default;
};

/// What triangles are filled with, beside their colours.
struct Paint {
    const sf::Texture* texture = nullptr;
    bool is_premultiplied = false;

    bool operator==(const Paint&) const = default;
};

/// A frame, as triangles in pixels. It is recorded first and drawn later, so that a frame which turns out the same as
/// the last one is not drawn at all.
struct DrawList {
    struct Batch {
        Paint paint;
        Rect clip;
        std::size_t first_vertex = 0;

        bool operator==(const Batch&) const = default;
    };

    std::vector<Vertex> vertices;
    std::vector<Batch> batches;

    bool operator==(const DrawList&) const = default;
};

}  // namespace hanpan::ui
