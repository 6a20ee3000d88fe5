#include "tests/engine/football/scrimmage.hpp"

namespace hanpan::football {
namespace {

TEST_CASE("four downs gain ten yards, or the other side takes over") {
    Scrimmage game(30);
    game.snap(run_of(3));
    CHECK(game.position() == "home 2 & 7 at 33");
    game.snap(run_of(-2));
    CHECK(game.position() == "home 3 & 9 at 31");
    game.snap(incompletion());
    CHECK(game.position() == "home 4 & 9 at 31");
    SECTION("enough") {
        game.snap(run_of(9));
        CHECK(game.position() == "home 1 & 10 at 40");
    }
    SECTION("a yard short") {
        game.snap(run_of(8));
        CHECK(game.position() == "away 1 & 10 at 61");
        CHECK(game.announced(Notice::turnover_on_downs));
    }
}

TEST_CASE("a first down inside the 10 is goal to go") {
    Scrimmage game(88, 2, 3);
    game.snap(run_of(5));
    CHECK(game.position() == "home 1 & 7 at 93");
}

TEST_CASE("a play's yards stop at the goal line, for six points and a try") {
    Scrimmage game(97);
    game.snap(run_of(9));
    CHECK(game.all<Play>().at(0).yards == Yards{3});
    CHECK(game.all<Score>() == std::vector{Score{home, ScoreKind::touchdown, Points{6}}});
    CHECK(game.position() == "home try at 98");
    CHECK_FALSE(Football::is_asked(game, away));
}

TEST_CASE("a flag moves the ball at most half the distance to the offender's goal") {
    Scrimmage own_three(3);
    own_three.snap(flag_for(Foul::holding));
    CHECK(own_three.position() == "home 1 & 11 at 2");

    Scrimmage own_one(1);
    own_one.snap(flag_for(Foul::holding));
    CHECK(own_one.position() == "home 1 & 10 at 1");

    Scrimmage near_goal(92, 3, 8);
    near_goal.snap(flag_for(Foul::interference));
    CHECK(near_goal.position() == "home 1 & 4 at 96");
}

TEST_CASE("after a flag the down is replayed, unless the yards or the foul give a first down") {
    const auto after = [](Foul foul, int to_go) {
        Scrimmage game(40, 3, to_go);
        game.snap(flag_for(foul));
        return game.position();
    };
    CHECK(after(Foul::holding, 7) == "home 3 & 17 at 30");
    CHECK(after(Foul::offside, 7) == "home 3 & 2 at 45");
    CHECK(after(Foul::offside, 5) == "home 1 & 10 at 45");
    CHECK(after(Foul::illegal_contact, 20) == "home 1 & 10 at 45");
}

TEST_CASE("a sack in the end zone on fourth down is a safety and a free kick, not also a turnover on downs") {
    Scrimmage game(3, 4, 10);
    game.snap(cell_of(Result::sack, -7));
    CHECK(game.points() == "0-2");
    CHECK(game.all<Play>().at(0).yards == Yards{-3});
    CHECK(game.position() == "home kickoff at 20");
    CHECK_FALSE(game.announced(Notice::turnover_on_downs));
}

TEST_CASE("falling on one's own fumble is a safety in the end zone, and elsewhere costs one down") {
    Scrimmage deep(4);
    deep.snap(cell_of(Result::fumble, -7), highest);
    CHECK(deep.points() == "0-2");
    CHECK(deep.position() == "home kickoff at 20");

    Scrimmage elsewhere(40);
    elsewhere.snap(cell_of(Result::fumble, -7), highest);
    CHECK(elsewhere.position() == "home 2 & 17 at 33");
}

TEST_CASE("a fumble that the defense finds in the end zone is its touchdown") {
    Scrimmage game(4);
    game.snap(cell_of(Result::fumble, -7), lowest);
    CHECK(game.points() == "0-6");
    CHECK(game.position() == "away try at 98");
}

TEST_CASE("an interception downed in the end zone comes out to the 20") {
    Scrimmage game(97);
    game.snap(cell_of(Result::interception, 10), middling);
    CHECK(game.position() == "away 1 & 10 at 20");
    CHECK(game.all<Return>().at(0).touchback);
}

TEST_CASE("a turnover returned to the 6 is first and goal") {
    const int run_back = return_chart(ReturnKind::interception)[15 - lowest_sum].count();
    Scrimmage game(6 + run_back - 10);
    game.snap(cell_of(Result::interception, 10), pair_for(15));
    CHECK(game.position() == "away 1 & 6 at 94");
}

TEST_CASE("interceptions and fumbles can be returned for a touchdown") {
    Scrimmage game(80);
    SECTION("an interception") {
        game.snap(cell_of(Result::interception, 10), highest);
    }
    SECTION("a fumble") {
        game.snap(cell_of(Result::fumble, -7), lowest + highest);
    }
    CHECK(game.points() == "0-6");
    CHECK(game.position() == "away try at 98");
}

TEST_CASE("a try from the 2 is one snap for two points, and the scorer then kicks off") {
    Scrimmage game(99);
    game.snap(run_of(3));
    game.call(Card::two_point);
    CHECK(game.position() == "home two_point at 98");
    CHECK(Football::refusal(game, home, Call{Card::punt}) == Refusal::wrong_card);
    const Seconds clock = game.clock;
    SECTION("made") {
        game.snap(run_of(2));
        CHECK(game.points() == "8-0");
    }
    SECTION("stopped") {
        game.snap(run_of(1));
        CHECK(game.points() == "6-0");
    }
    SECTION("intercepted") {
        game.snap(cell_of(Result::interception, 10), lowest);
        CHECK(game.points() == "6-0");
    }
    SECTION("intercepted and run back") {
        game.snap(cell_of(Result::interception, 10), highest);
        CHECK(game.points() == "6-2");
    }
    CHECK(game.position() == "home kickoff at 35");
    CHECK(game.clock == clock);
}

TEST_CASE("after a touchdown on fourth down and a flag on the try, the try is replayed and the scorer kicks off") {
    Scrimmage game(99, 4, 1);
    game.snap(run_of(3));
    game.call(Card::two_point);
    game.snap(flag_for(Foul::holding));
    CHECK(game.position() == "home two_point at 88");
    game.snap(flag_for(Foul::interference));
    CHECK(game.position() == "home two_point at 94");
    game.snap(incompletion());
    CHECK(game.position() == "home kickoff at 35");
}

TEST_CASE("a kneel costs a yard and keeps the clock running, and a spike stops it") {
    Scrimmage game(30);
    game.snap(Card::kneel);
    CHECK(game.position() == "home 2 & 11 at 29");
    CHECK(game.huddle > Seconds{});
    game.snap(Card::spike);
    CHECK(game.position() == "home 3 & 11 at 29");
    CHECK(game.huddle == Seconds{});
}

}  // namespace
}  // namespace hanpan::football
