#include "app/games/stage.hpp"

#include "tests/catch.hpp"

using namespace hanpan;
using ui::Sound;

namespace {

struct Hop {
    games::Stage stage;
    float height = -1;
    bool has_landed = false;

    Hop() {
        stage.sound(Sound::hop);
        stage.animate(2, [this](float t) { height = t; });
        stage.then([this] { has_landed = true; });
        stage.sound(Sound::coin);
    }
};

}  // namespace

TEST_CASE_METHOD(Hop, "a step waits for the one before it") {
    stage.advance(0.5F);
    CHECK(height == 0.25F);
    CHECK_FALSE(has_landed);
    CHECK(stage.take_cues().size() == 1);
    stage.advance(1.6F);
    CHECK(height == 1);
    CHECK(has_landed);
    CHECK_FALSE(stage.is_busy());
}

TEST_CASE_METHOD(Hop, "a skipped move ends as a watched one does, with only its last sound") {
    stage.skip();
    CHECK(height == 1);
    CHECK(has_landed);
    const std::vector<ui::Cue> cues = stage.take_cues();
    REQUIRE(cues.size() == 1);
    CHECK(cues[0].sound == Sound::coin);
}
