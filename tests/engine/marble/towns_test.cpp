#include "tests/engine/marble/position.hpp"

namespace hanpan::marble {
namespace {

TEST_CASE("a town can be built several levels at once, a Manor only after a lap, and never a Keep") {
    Position game;
    game.land_on(oakrest);
    CHECK(game.legal() == Actions{Build{land}, Build{cottage}, Pass{}});
    CHECK(game.refusal(Build{manor}) == Refusal::needs_lap);
    game[0].lapped = true;
    CHECK(game.refusal(Build{keep}) == Refusal::cannot_build);
    game.play(Build{manor});
    CHECK(game.owner(oakrest) == 0);
    CHECK(game[0].coins == purse - board()[oakrest].price(manor));
}

TEST_CASE("landing on your own Manor offers a Keep, for the difference in price") {
    Position game;
    game.give(0, oakrest, manor);
    game.land_on(oakrest);
    game.play(Build{keep});
    CHECK(game[0].coins == purse - board()[oakrest].price(keep) + board()[oakrest].price(manor));
}

TEST_CASE("a toll is doubled by the region, and again by the festival") {
    Position game;
    game.give(1, fernley, cottage);
    const bool has_region = GENERATE(false, true);
    const bool has_festival = GENERATE(false, true);
    if (has_region) game.give(1, mossby);
    if (has_festival) game.state.festival = fernley;
    game.land_on(fernley);
    const Coins due = board()[fernley].toll(cottage) * (has_region ? 2 : 1) * (has_festival ? 2 : 1);
    CHECK(game[0].coins == purse - due);
    CHECK(game[1].coins == purse + due);
}

TEST_CASE("a takeover pays twice what was spent, ends the festival, and allows raising but no Keep") {
    Position game;
    const Building built = GENERATE(cottage, manor);
    game[0].lapped = true;
    game.give(1, oakrest, built);
    game.state.festival = oakrest;
    game.land_on(oakrest);
    const Coins before = game[1].coins;
    game.play(TakeOver{});
    CHECK(game[1].coins == before + board()[oakrest].price(built) * 2);
    CHECK(game.owner(oakrest) == 0);
    CHECK(game.level(oakrest) == built);
    CHECK_FALSE(game.state.festival);
    CHECK(game.legal() == (built == manor ? Actions{Roll{}} : Actions{Build{manor}, Pass{}}));
}

TEST_CASE("neither a Keep nor a wonder can be taken over") {
    Position game;
    game[0].coins = Coins{50'000};
    game.give(1, oakrest, keep);
    game.give(1, isle);
    game.land_on(GENERATE(oakrest, isle));
    CHECK(game.turn() == 1);
}

TEST_CASE("a wonder takes no buildings, and its toll doubles with each further wonder") {
    Position game;
    game.land_on(isle);
    CHECK(game.legal() == Actions{Build{land}, Pass{}});
    game.play(Build{land});
    const Coins alone = board()[isle].toll(land);
    CHECK(toll(game.state, isle) == alone);
    game.give(0, spring);
    CHECK(toll(game.state, isle) == alone * 2);
    game.give(0, beacon);
    CHECK(toll(game.state, isle) == alone * 4);
}

TEST_CASE("landing on Start raises one town of yours by a step, up to a Manor") {
    Position game;
    game.give(0, elmgate, cottage);
    game.give(0, oakrest, manor);
    game.give(0, isle);
    game.give(1, yewdale);
    game.land_on(start_tile);
    CHECK(game.legal() == Actions{Raise{elmgate}, Pass{}});
    game.play(Raise{elmgate});
    CHECK(game.level(elmgate) == manor);
}

TEST_CASE("the festival must move to a tile of yours, and does so unasked if you have only one") {
    Position game;
    game.give(0, {2, 6});
    game.give(1, drakon);
    game.land_on(festival_tile);
    CHECK(game.legal() == Actions{Host{spring}, Host{oakrest}});
    game.play(Host{spring});
    CHECK(game.state.festival == spring);
    game.land_on(festival_tile);
    CHECK(game.state.festival == drakon);
    CHECK(game.turn() == 0);
}

TEST_CASE("partners pay each other no toll, take nothing over, and share their regions") {
    Position game(4, true);
    game.give(2, fernley);
    game.give(0, mossby);
    game.land_on(fernley);
    CHECK(game[0].coins == purse);
    CHECK(game.turn() == 1);
    CHECK(toll_factor(game.state, fernley) == 2);
}

}  // namespace
}  // namespace hanpan::marble
