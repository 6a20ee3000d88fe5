#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "app/ui/draw_list.hpp"

namespace sf {
class RenderTarget;
}

namespace hanpan::ui {

/// A part of a texture.
struct Patch {
    Paint paint;
    Rect texels;
};

struct Glyph {
    Patch patch;
    Vec2 offset;  ///< From the pen, on the baseline, to the top left corner.
    float advance = 0;
    bool is_missing = false;  ///< No font has the letter, and a box stands for it.
};

void render(const DrawList& list, sf::RenderTarget& target);

/// Everything that the canvas keeps on the graphics card, each made when it is first asked for. Sizes are in pixels,
/// and what is returned is good until one of the calls from `trim` on.
class Textures {
public:
    Textures();
    ~Textures();

    const Glyph& glyph(char32_t letter, int size, bool is_bold);

    /// The drawing assets/NAME.svg, as large as fits `room`, or at its full size if that is smaller.
    Patch picture(std::string_view name, Vec2 room);

    /// Starts reading pictures that will soon be asked for, on another thread. It needs no window yet.
    void read_ahead(const std::vector<std::string>& names);

    /// What `record` drew the first time that this key was asked for at this size.
    Patch layer(std::string_view key, Vec2 size, const std::function<DrawList()>& record);

    /// Between frames: if pictures and layers hold more than `pixels`, drops those that the last frame did not use.
    void trim(float pixels);
    /// If the letters of all sizes hold more than `pixels`, drops them all.
    void trim_letters(float pixels);
    /// For a new language.
    void drop_layers();
    /// For a new scale. Until `settle`, the pictures that were in use stand in for those of any size, since reading
    /// them again at each step of a drag would take many frames.
    void rescale();
    void settle();

private:
    struct Store;
    std::unique_ptr<Store> store_;
};

}  // namespace hanpan::ui
