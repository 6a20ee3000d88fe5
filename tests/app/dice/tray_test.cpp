#include "app/dice/tray.hpp"

#include "app/ui/textures.hpp"
#include "tests/catch.hpp"

using namespace hanpan;
using namespace hanpan::dice;

namespace {

constexpr float frame = 1.0F / 60;
constexpr ui::Rect box{100, 100, 260, 150};

/// Pips need no font, so these are drawn without a display.
struct TwoDice {
    std::vector<Die> dice{{Shape::d6, 3}, {Shape::d6, 5, red}};
    Tray tray{box.size(), 50};
    games::Stage stage;

    std::vector<ui::Vertex> drawn(ui::Rect into = box) const {
        ui::Textures textures;
        ui::Canvas canvas{textures};
        canvas.begin({1280, 800}, 1);
        tray.draw(canvas, into);
        return canvas.list().vertices;
    }
};

}  // namespace

TEST_CASE_METHOD(TwoDice, "a throw takes 1.3 seconds, clatters, and its dice rest one by one") {
    tray.roll(stage, dice, 1);
    int frames = 0;
    std::vector<int> resting;
    for (; stage.is_busy(); ++frames) {
        stage.advance(frame);
        if (resting.empty() || resting.back() != tray.resting()) resting.push_back(tray.resting());
    }
    CHECK(frames * frame == Approx(1.3).margin(0.02));
    CHECK(resting == std::vector{0, 1, 2});
    CHECK(stage.take_cues().size() >= 4);
}

TEST_CASE_METHOD(TwoDice, "a skipped throw is silent, and leaves the dice where a watched one does") {
    tray.roll(stage, dice, 2);
    while (stage.is_busy()) stage.advance(frame);
    const std::vector<ui::Vertex> watched = drawn();
    REQUIRE_FALSE(watched.empty());
    stage.take_cues();

    tray.clear();
    CHECK(drawn().empty());
    tray.roll(stage, dice, 2);
    CHECK(drawn().empty());
    stage.skip();
    CHECK((drawn() == watched));
    CHECK(stage.take_cues().empty());
}

TEST_CASE_METHOD(TwoDice, "dice at rest are drawn inside the box, whatever its size") {
    const ui::Rect into = GENERATE(ui::Rect{box}, ui::Rect{0, 0, 900, 200}, ui::Rect{50, 50, 130, 400});
    for (int seed = 0; seed < 40; ++seed) {
        tray.lay(dice, seed);
        for (const auto& [position, color, texel] : drawn(into)) {
            if (color.a == 255 && !into.contains(position)) FAIL(seed << ": " << position.x << ", " << position.y);
        }
        CHECK(tray.resting() == 2);
    }
}

TEST_CASE_METHOD(TwoDice, "a die with no such face is left out") {
    tray.lay({{Shape::d6, 0}, {Shape::d6, 4}, {Shape::d10, 11}}, 1);
    CHECK(tray.resting() == 1);
}
