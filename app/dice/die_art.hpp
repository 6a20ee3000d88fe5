#pragma once

#include <vector>

#include "app/dice/physics/tumble.hpp"
#include "app/ui/canvas.hpp"

namespace hanpan::dice {

/// How far from straight down the floor is seen, in radians: enough to show the sides, and leave the top the largest.
constexpr float tilt = 0.3F;

/// A die at one moment.
struct Sight {
    Shape shape = Shape::d6;
    ui::Color color;
    Pose pose;
    float pop = 0;
    float opacity = 1;
};

/// `centre` is the middle of the floor, and `die_size` the side of a D6, both in units.
void draw_dice(ui::Canvas& canvas, std::vector<Sight> dice, ui::Vec2 centre, float die_size);

}  // namespace hanpan::dice
