#include "app/ui/tiles.hpp"

#include <algorithm>
#include <random>

#include "app/ui/canvas.hpp"
#include "app/ui/textures.hpp"
#include "tests/catch.hpp"

using namespace hanpan::ui;

namespace {

constexpr Vec2 pixels{1000, 700};

Tiles tiles_of(const std::vector<Vec2>& dots) {
    Textures textures;
    Canvas canvas(textures);
    canvas.begin(pixels, 1);
    for (const Vec2 dot : dots) canvas.circle(dot, 9, theme::gold);
    canvas.fill({0, 0, pixels.x, pixels.y}, theme::night.faded(0.5F));
    return {canvas.list(), pixels};
}

}  // namespace

TEST_CASE("what has come or gone is inside the changed boxes, and one small change is one small box") {
    std::mt19937 random(9);
    std::vector<Vec2> dots(60);
    for (Vec2& dot : dots) dot = {static_cast<float>(random() % 1000), static_cast<float>(random() % 700)};
    const Tiles all = tiles_of(dots);
    CHECK(all.changed_since(tiles_of(dots)).empty());
    CHECK(all.changed_since({}) == std::vector<Rect>{{0, 0, pixels.x, pixels.y}});

    for (const int gone : {1, 5, 40}) {
        const std::vector<Rect> boxes = tiles_of({dots.begin() + gone, dots.end()}).changed_since(all);
        for (int dot = 0; dot < gone; ++dot)
            CHECK(std::ranges::any_of(boxes, [&](Rect box) { return box.contains(dots[dot]); }));
        if (gone == 1) CHECK((boxes.size() == 1 && boxes[0].w <= 64 && boxes[0].h <= 64));
    }
}
