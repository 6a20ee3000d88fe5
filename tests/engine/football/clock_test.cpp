#include "engine/football/clock.hpp"

#include "tests/engine/football/scrimmage.hpp"

namespace hanpan::football {
namespace {

constexpr Seconds short_play{6};

TEST_CASE("a snap costs its own seconds, plus the huddle if the clock was running") {
    Scrimmage game = Scrimmage().at(1, 400);
    game.snap(run_of(1));
    CHECK(game.clock == Seconds{400} - short_play);
    game.snap(incompletion());
    CHECK(game.clock == Seconds{400} - short_play * 2 - usual_huddle);
    game.snap(cell_of(Result::complete, 5, true));
    CHECK(game.clock == Seconds{400} - short_play * 3 - usual_huddle);
    CHECK(game.huddle == Seconds{});
}

TEST_CASE("a side that needs the time huddles faster") {
    const auto huddle = [](int quarter, int home_points, int away_points) {
        Scrimmage game = Scrimmage().at(quarter, 100, home_points, away_points);
        game.snap(run_of(1));
        return game.huddle;
    };
    CHECK(huddle(4, 0, 7) == hurried_huddle);
    CHECK(huddle(2, 7, 0) == hurried_huddle);
    CHECK(huddle(3, 0, 7) == usual_huddle);
    CHECK(huddle(4, 7, 0) == slow_huddle);
}

TEST_CASE("a timeout saves the huddle, is no answer, and leaves a pick standing") {
    Scrimmage game = Scrimmage().at(1, 400);
    game.snap(run_of(1));
    const Throw next = run_of(2);
    CHECK(game.act(home, Call{next.play}) == Effect::answered);
    CHECK(game.act(away, CallTimeout{}) == Effect::aside);
    CHECK(game.timeouts[away] == 2);
    CHECK(Football::refusal(game, away, CallTimeout{}) == Refusal::no_timeout_now);
    CHECK(game.act(away, Call{Card::nickel}, next.faces) == Effect::settled);
    CHECK(game.position() == "home 3 & 7 at 33");
    CHECK(game.clock == Seconds{400} - short_play * 2);
}

TEST_CASE("a side with no timeouts left cannot call one") {
    Scrimmage game;
    game.timeouts[home] = 0;
    CHECK(Football::refusal(game, home, CallTimeout{}) == Refusal::no_timeouts);
}

TEST_CASE("if the huddle would run out a half, only a side that needs the time spends a timeout by itself") {
    Scrimmage game;
    SECTION("behind") {
        game.at(4, 15, 0, 3).snap(run_of(1));
        CHECK(game.all<Timeout>() == std::vector{Timeout{home, 2}});
        CHECK(game.position() == "home 2 & 9 at 31");
        CHECK(game.clock == Seconds{9});
    }
    SECTION("behind, with none left") {
        game.timeouts[home] = 0;
        game.at(4, 15, 0, 3).snap(run_of(1));
        CHECK(Football::outcome(game) == Outcome{{away}});
    }
    SECTION("ahead") {
        game.at(4, 15, 3, 0).snap(run_of(1));
        CHECK(Football::outcome(game) == Outcome{{home}});
    }
    SECTION("kneeling before halftime") {
        game.at(2, 15).snap(Card::kneel);
        CHECK(game.announced(Notice::halftime));
    }
}

TEST_CASE("the first and third quarters end with the ball where it is") {
    Scrimmage game = Scrimmage().at(3, 20);
    game.snap(run_of(3));
    CHECK(game.quarter == 4);
    CHECK(game.clock == Seconds{480});
    CHECK(game.huddle == Seconds{});
    CHECK(game.position() == "home 2 & 7 at 33");
}

TEST_CASE("the side that received first kicks to open the second half, and timeouts come back") {
    Scrimmage game = Scrimmage().at(2, 3);
    game.timeouts = {0, 1};
    game.snap(incompletion());
    CHECK(game.quarter == 3);
    CHECK(game.position() == "away kickoff at 35");
    CHECK(game.timeouts == opening().timeouts);
}

TEST_CASE("the two-minute warning stops the clock") {
    Scrimmage game = Scrimmage().at(4, 123, 7, 0);
    game.snap(run_of(1));
    CHECK(game.announced(Notice::two_minute_warning));
    CHECK(game.huddle == Seconds{});

    game.at(4, 136, 7, 0).snap(run_of(1));
    game.snap(run_of(1));
    CHECK(game.announced(Notice::two_minute_warning));
    CHECK(game.clock == two_minutes - short_play);
}

TEST_CASE("a half cannot end on a defensive flag, but can on the offense's") {
    Scrimmage game = Scrimmage().at(4, 2, 0, 3);
    game.snap(flag_for(Foul::offside));
    CHECK(game.clock == Seconds{});
    CHECK(game.position() == "home 1 & 5 at 35");
    game.snap(flag_for(Foul::holding));
    CHECK(game.phase == Phase::over);
}

TEST_CASE("a touchdown as a half ends still has its try") {
    Scrimmage game = Scrimmage(99).at(4, 2, 0, 6);
    game.snap(run_of(3));
    CHECK(game.position() == "home try at 98");
    game.call(Card::extra_point, middling);
    CHECK(Football::outcome(game) == Outcome{{home}});
}

TEST_CASE("a level game goes to one more quarter, and is a draw if that ends level") {
    Scrimmage game = Scrimmage().at(4, 2, 10, 10);
    game.snap(incompletion());
    CHECK(game.quarter == overtime);
    CHECK(game.phase == Phase::kickoff);
    CHECK(game.clock == Seconds{480});
    game.call(Card::deep, highest);
    game.at(overtime, 2, 10, 10).snap(incompletion());
    CHECK(Football::outcome(game) == Outcome{});
}

TEST_CASE("in overtime the other side gets to answer a field goal") {
    Scrimmage game = Scrimmage(80, 4, 5).at(overtime, 400, 10, 10);
    game.snap(Card::field_goal, middling);
    game.call(Card::deep, highest);
    REQUIRE(game.position() == "away 1 & 10 at 25");
    SECTION("and the game is over if that fails on downs") {
        for (int down = 1; down <= last_down; ++down) game.snap(incompletion());
        CHECK(Football::outcome(game) == Outcome{{home}});
    }
    SECTION("and wins with a touchdown, with no try") {
        game.ball = Yards{99};
        game.snap(run_of(3));
        CHECK(Football::outcome(game) == Outcome{{away}});
    }
    SECTION("and after another the next score wins") {
        game.ball = Yards{80};
        game.snap(Card::field_goal, middling);
        game.call(Card::deep, highest);
        game.ball = Yards{80};
        game.snap(Card::field_goal, middling);
        CHECK(Football::outcome(game) == Outcome{{home}});
    }
}

TEST_CASE("in overtime the other side gets to answer a touchdown, try and all") {
    Scrimmage game = Scrimmage(99).at(overtime, 400, 10, 10);
    game.snap(run_of(3));
    game.call(Card::extra_point, middling);
    game.call(Card::deep, highest);
    game.ball = Yards{99};
    game.snap(run_of(3));
    REQUIRE(game.position() == "away try at 98");
    game.call(Card::extra_point, lowest);
    CHECK(Football::outcome(game) == Outcome{{home}});
}

TEST_CASE("in overtime a score wins once the other side has had the ball") {
    Scrimmage game = Scrimmage(5).at(overtime, 400, 10, 10);
    SECTION("after its punt") {
        game.snap(Card::punt, pair_for(5) + lowest);
        game.snap(Card::field_goal, highest);
    }
    SECTION("by its interception") {
        game.snap(cell_of(Result::interception, 10), highest);
    }
    SECTION("by its safety") {
        game.snap(cell_of(Result::sack, -7));
    }
    CHECK(Football::outcome(game) == Outcome{{away}});
}

}  // namespace
}  // namespace hanpan::football
