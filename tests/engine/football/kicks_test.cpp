#include "tests/engine/football/scrimmage.hpp"

namespace hanpan::football {
namespace {

Scrimmage kickoff() {
    Scrimmage game(35);
    game.phase = Phase::kickoff;
    return game;
}

TEST_CASE("the game opens with the first seat's kickoff, which it alone calls") {
    const State state = opening(8, away);
    CHECK(state.clock == Seconds{480});
    CHECK(legal_actions<Football>(state, away) == std::vector<Action>{Call{Card::deep}, Call{Card::onside}});
    CHECK(legal_actions<Football>(state, home).empty());
}

TEST_CASE("a kickoff's touchback comes out to the 25") {
    Scrimmage game = kickoff();
    game.call(Card::deep, highest);
    CHECK(game.position() == "away 1 & 10 at 25");
}

TEST_CASE("a kickoff that stays in the field is run back from where it lands") {
    Scrimmage game = kickoff();
    game.call(Card::deep, lowest + middling);
    const Return back = game.all<Return>().at(0);
    CHECK(back.from == Yards{65} - game.all<Kick>().at(0).yards);
    CHECK(game.ball == back.from + back.yards);
    CHECK(game.offense == away);
}

TEST_CASE("kickoffs and punts can be returned for a touchdown") {
    Scrimmage game = kickoff();
    SECTION("a kickoff") {
        game.call(Card::deep, lowest + highest);
    }
    SECTION("a punt") {
        game.phase = Phase::play;
        game.snap(Card::punt, middling + highest);
    }
    CHECK(game.position() == "away try at 98");
}

TEST_CASE("an onside kick is played from where it stops, by whoever gets it") {
    Scrimmage kept = kickoff();
    kept.call(Card::onside, highest);
    CHECK(kept.position() == "home 1 & 10 at 48");
    Scrimmage lost = kickoff();
    lost.call(Card::onside, middling);
    CHECK(lost.position() == "away 1 & 10 at 53");
}

TEST_CASE("a punt into the end zone comes out to the 20, on any down") {
    Scrimmage game(70);
    game.snap(Card::punt, middling);
    CHECK(game.position() == "away 1 & 10 at 20");
}

TEST_CASE("against a kick a blitz makes a block likelier, and other cards a return longer") {
    const auto punt = [](Card defense, const Faces& faces) {
        Scrimmage game(30, 4, 10);
        game.snap(Card::punt, faces, defense);
        return game;
    };
    CHECK(punt(Card::run_blitz, pair_for(4)).all<Kick>().at(0).result == KickResult::blocked);
    CHECK(punt(Card::nickel, pair_for(4)).all<Kick>().at(0).result == KickResult::fielded);
    CHECK(punt(Card::nickel, middling + pair_for(20)).ball > punt(Card::run_blitz, middling + pair_for(20)).ball);
}

TEST_CASE("a field goal is the ball's distance plus 17, and worth three") {
    Scrimmage game(80, 4, 5);
    game.snap(Card::field_goal, middling);
    CHECK(game.all<Kick>().at(0).yards == Yards{37});
    CHECK(game.points() == "3-0");
    CHECK(game.position() == "home kickoff at 35");
}

TEST_CASE("a missed field goal gives the ball away at the spot of the kick, or the 20") {
    const auto miss_from = [](int ball) {
        Scrimmage game(ball, 4, 5);
        game.snap(Card::field_goal, pair_for(3));
        return game.position();
    };
    CHECK(miss_from(65) == "away 1 & 10 at 42");
    CHECK(miss_from(92) == "away 1 & 10 at 20");
    CHECK(miss_from(4) == "away 1 & 1 at 99");
}

TEST_CASE("an extra point is worth one, and the scorer kicks off either way") {
    Scrimmage game(99);
    game.snap(run_of(3));
    const bool is_good = GENERATE(true, false);
    game.call(Card::extra_point, is_good ? middling : lowest);
    CHECK(game.points() == (is_good ? "7-0" : "6-0"));
    CHECK(game.position() == "home kickoff at 35");
}

}  // namespace
}  // namespace hanpan::football
