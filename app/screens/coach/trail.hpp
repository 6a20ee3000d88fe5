#pragma once

#include "app/text/grammar.hpp"
#include "app/text/storyteller.hpp"
#include "app/ui/canvas.hpp"
#include "engine/review/review.hpp"

/// The chance to win as it is drawn, both during the game and after it.
namespace hanpan::screens {

/// Where moments lie in a chart: the opening at the left, and the highest chance at the top.
struct Trail {
    ui::Rect box;
    std::span<const Moment> moments;  ///< At least one.
    std::int64_t versions;            ///< How many the width stands for.
    float lowest = 0;
    float highest = 1;

    /// Narrows the scale to the chances that these sides have had and to `even`, so that a low chart shows them move.
    void zoom_to(std::span<const Side> sides, float even);
    float height_of(float chance) const { return ui::mix(box.bottom(), box.y, (chance - lowest) / (highest - lowest)); }
    ui::Vec2 place(const Moment& moment, const Side& side) const;
    /// A line in the side's colour that wears its shape all along, and is faint where moves are missing.
    void draw(ui::Canvas& canvas, const Side& side, float width) const;
};

using text::percent;

/// Cuts the shapes of the side's seats off the left of `row`.
void draw_side_marks(ui::Canvas& canvas, ui::Rect& row, const Side& side, float radius);

}  // namespace hanpan::screens
