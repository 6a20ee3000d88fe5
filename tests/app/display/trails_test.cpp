#include "app/games/dodge/ball_art.hpp"
#include "app/ui/textures.hpp"
#include "tests/catch.hpp"
#include "tests/engine/dodge/round.hpp"

namespace hanpan::dodge {

TEST_CASE("a trail fades even if its seat is gone from the state") {
    const auto ignore = [](Seat, Tick, Input) {};
    const Prediction two(Round(2).state, {}, ignore);
    const Prediction one(Round(1).state, {}, ignore);
    ui::Textures textures;
    ui::Canvas canvas(textures);
    const auto drawn_later = [&](Traces traces) {
        traces.follow(one, Seconds{10});
        traces.follow(one, Seconds{10});  // A ball at rest leaves a new mark only once its last has faded.
        canvas.begin({960, 720}, 1);
        traces.draw_trails({canvas, {0, 0, 960, 720}, one.state(), 0});
        return canvas.list().vertices.size();
    };

    Traces followed;
    followed.follow(two, {});
    CHECK(drawn_later(followed) == drawn_later({}));
}

}  // namespace hanpan::dodge
