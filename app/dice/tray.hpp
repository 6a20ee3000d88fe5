#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "app/dice/shape.hpp"
#include "app/games/stage.hpp"
#include "app/ui/ui.hpp"

namespace hanpan::dice {

struct Throw;

constexpr ui::Color ivory = ui::rgb(0xfaf3e3);
constexpr ui::Color red = ui::rgb(0xe5484d);
constexpr ui::Color blue = ui::rgb(0x3d7fe0);

struct Die {
    Shape shape = Shape::d6;
    int number = 1;  ///< The one that ends on top.
    ui::Color color = ivory;
};

/// Where a game's dice are thrown and then lie. It draws only the dice and their shadows, on whatever is there.
///
///     dice::Tray tray{{260, 150}, 50};
///     tray.roll(stage, {{Shape::d6, 3}, {Shape::d6, 5, dice::red}}, move.seed);
///     tray.draw(ui, box);
class Tray {
public:
    /// In units, at the usual size of the window: the floor, and the side of a D6 on it. Only their proportions
    /// count, and they are fixed so that everyone sees the same throw.
    Tray(ui::Vec2 floor, float die_size);

    /// Stages a throw of 1.3 s with its clatter, in place of the dice that lie there. The first die comes to rest
    /// first, and on the left. The tray must outlive the stage's steps.
    void roll(games::Stage& stage, std::vector<Die> dice, std::uint64_t seed);
    /// At once, as that throw would have left them.
    void lay(std::vector<Die> dice, std::uint64_t seed);
    void clear() { lay({}, 0); }

    bool is_empty() const { return dice_.empty(); }
    /// How many dice, from the left, have come to rest.
    int resting() const;

    /// The floor is made as large as fits the box. Dice fly in over its right edge, so draw them after their
    /// surroundings. With reduced motion they do not fly: each appears where it comes to rest, as it does.
    void draw(ui::Ui& ui, ui::Rect box) const { draw(ui.canvas, box, ui.reduces_motion()); }
    void draw(ui::Canvas& canvas, ui::Rect box, bool is_still = false) const;

private:
    /// Simulated when first needed, so that a throw which is never seen costs nothing.
    const Throw& recording() const;
    void play_to(float time, games::Stage& stage);

    ui::Vec2 floor_;  ///< In dice, as it appears on the screen.
    std::vector<Die> dice_;
    std::uint64_t seed_ = 0;
    float time_ = 0;
    mutable std::shared_ptr<const Throw> recording_;
};

}  // namespace hanpan::dice
