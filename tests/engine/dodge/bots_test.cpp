#include "engine/dodge/lookahead.hpp"
#include "tests/catch.hpp"
#include "tests/engine/dodge/round.hpp"

namespace hanpan::dodge {
namespace {

Tick median_time(int seats, Level level, Difficulty difficulty, int rounds) {
    std::vector<Tick> times;
    for (int seed = 0; seed < rounds; ++seed) {
        Round round(seats, seed, difficulty);
        while (!round.state.is_over()) round.run_bots(level);
        times.push_back(round.state.survived());
    }
    std::ranges::sort(times);
    return times[rounds / 2];
}

TEST_CASE("on normal, normal bots last one to three minutes, alone or as a team", "[figures]") {
    const Tick time = median_time(GENERATE(1, 4, 8), Level::normal, Difficulty::normal, 3);
    CHECK(time > seconds(60));
    CHECK(time < seconds(180));
}

TEST_CASE("a player who stands still is hit within twenty seconds, even among bots") {
    const int seats = GENERATE(1, 3, 8);
    for (int seed = 0; seed < 20; ++seed) {
        Round round(seats, seed);
        while (round.player(0).alive) round.run_bots(Level::normal, 1);
        CHECK(round.state.tick < seconds(20));
    }
}

TEST_CASE("a better bot lasts longer, and so does any on an easier field", "[figures]") {
    const Tick easy_bot = median_time(1, Level::easy, Difficulty::normal, 7);
    const Tick normal_bot = median_time(1, Level::normal, Difficulty::normal, 5);
    CHECK(median_time(1, Level::random, Difficulty::normal, 7) < easy_bot);
    CHECK(easy_bot < normal_bot);
    CHECK(median_time(1, Level::normal, Difficulty::hard, 5) < normal_bot);
    CHECK(median_time(1, Level::normal, Difficulty::easy, 5) > normal_bot);
}

TEST_CASE("a hard bot far outlasts a normal one", "[figures]") {
    CHECK(median_time(1, Level::hard, Difficulty::hard, 1) * 2 >
          median_time(1, Level::normal, Difficulty::hard, 5) * 3);
}

TEST_CASE("a hard bot escapes a volley that starts right beside it") {
    Round round = Round::quiet(1);
    round.player(0).at = {ball_radius, field_centre.y};
    round.player(0).safe_until = 0;
    round.shoot_at(0);
    round.state.volleys[0].tick += leg_time;
    const Goal stay{.at = round.player(0).at};
    while (round.state.tick < round.state.volleys[0].tick + seconds(1)) {
        round.inputs[0] = first_leg(round.state, Seat{0}, stay);
        round.run(leg_time);
        REQUIRE(round.player(0).alive);
    }
}

TEST_CASE("a bot fetches the revive for a friend who is down") {
    Round round = Round::quiet(2);
    round.player(1).alive = false;
    for (Tick tick = 0; tick < seconds(12); ++tick) round.run_bots(Level::normal);
    CHECK(round.player(1).alive);
}

}  // namespace
}  // namespace hanpan::dodge
