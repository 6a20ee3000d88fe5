#include "engine/marble/advice.hpp"
#include "engine/marble/judge.hpp"
#include "tests/engine/harness/judged_play.hpp"
#include "tests/engine/marble/position.hpp"
#include "tools/bots/tables.hpp"

namespace hanpan::marble {
namespace {

auto table_of(int seats) {
    return [=](Dice& dice) { return bots::open_marble(seats, false, dice); };
}

TEST_CASE("the judge of hard bots wins more than its share from normal ones, even at a glance", "[figures]") {
    CHECK(harness::share_won(Judge::usual(), 1500, table_of(2)) > 0.52);
    CHECK(harness::share_won(Judge::usual(), 3000, table_of(4)) > 0.265);
}

TEST_CASE("a hard bot counts on more than an onlooker gives it, and the coach tells the onlooker's chance") {
    Position game(4, GENERATE(false, true));
    const Chances chances = Marble::chances(game.state);
    const float team = chances[Seat{0}] * (game.state.teams ? 2 : 1);
    CHECK(Judge::usual().estimate(game.state, Seat{0}) > team);

    game.land_on(fernley);
    const Advice advice = advise(game.state);
    game.play(advice.action);
    CHECK(advice.chance == Approx(Marble::chances(game.state)[Seat{0}] * (game.state.teams ? 2 : 1)));
}

TEST_CASE("marble's chances come true within five points in each tenth") {
    CHECK(harness::calibration_gap(Judge::usual(), 1000, table_of(2)) < 0.05);
}

TEST_CASE("in every position the chances add up, partners share theirs, and the bankrupt have none") {
    const bool teams = GENERATE(false, true);
    Position game(4, teams, GENERATE(1, 2));
    for (; !Marble::outcome(game.state); game.play(game.dice.one_of(game.legal()))) {
        const Chances chances = Marble::chances(game.state);
        float sum = 0;
        for (const Seat seat : chances.seats()) {
            sum += chances[seat];
            REQUIRE(chances[seat] == chances[game.state.partner(seat)]);
            if (!teams && game.state.players[seat].bankrupt) REQUIRE(chances[seat] == 0);
        }
        REQUIRE(sum == Approx(1).margin(1e-4));
    }
}

TEST_CASE("the coach goes through the Portal to a tile that wins") {
    Position game;
    game.give(0, {2, 13, 18});
    game[0].tile = portal_tile;
    const Advice advice = advise(game.state);
    CHECK(advice.action == Action{Travel{beacon}});
    CHECK(advice.reason.motive == Motive::wins);
}

TEST_CASE("the coach buys the wonder that a rival needs, and says so") {
    Position game;
    game.give(1, {13, 18, 25});
    game.land_on(spring);
    const Advice advice = advise(game.state);
    CHECK(advice.action == Action{Build{land}});
    CHECK(advice.reason.motive == Motive::blocks_win);
    CHECK(advice.reason.rival == Seat{1});
}

TEST_CASE("a town that a rival can still take over only hinders their win") {
    Position game;
    game.give(1, {1, 2, 3, 5, 6});
    game.land_on(yewdale);
    const Reason reason = reason_for(game.state, Build{cottage});
    CHECK(reason.motive == Motive::hinders_win);
    CHECK(reason.figure == (board()[yewdale].toll(cottage) + board()[yewdale].price(cottage) * 2).count());
}

TEST_CASE("a purchase is explained by its region if it completes one, and else by its toll") {
    Position game;
    game.land_on(fernley);
    CHECK(reason_for(game.state, Build{cottage}).motive == Motive::charges);
    CHECK(reason_for(game.state, Build{cottage}).figure == board()[fernley].toll(cottage).count());
    game.give(0, mossby);
    CHECK(reason_for(game.state, Build{cottage}).motive == Motive::completes_region);
}

}  // namespace
}  // namespace hanpan::marble
