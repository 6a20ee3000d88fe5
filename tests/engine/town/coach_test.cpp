#include "engine/town/advice.hpp"
#include "engine/town/judge.hpp"
#include "tests/engine/harness/judged_play.hpp"
#include "tests/engine/town/position.hpp"
#include "tools/bots/dairy_strategy.hpp"
#include "tools/bots/tables.hpp"

namespace hanpan::town {
namespace {

using enum Card;
using enum Landmark;

auto table_of(int seats, Deck deck) {
    return [=](Dice& dice) { return bots::open_town(seats, deck, Market::all, dice); };
}

Judge judge_of(Deck deck) {
    return Judge::of(State{.deck = deck});
}

TEST_CASE("the judge of hard bots wins more than its share from three normal ones, even at a glance", "[figures]") {
    const Deck deck = GENERATE(Deck::base, Deck::harbor);
    CHECK(harness::share_won(judge_of(deck), deck == Deck::base ? 200 : 40, table_of(4, deck)) > 0.25);
}

TEST_CASE("a hard bot beats the dairy strategy, even moving second") {
    CHECK(bots::share_won_against_dairies(Level::hard, Seat{1}, 40) > 0.5);
}

TEST_CASE("the town's chances come true within five points in each tenth") {
    CHECK(harness::calibration_gap(judge_of(Deck::base), 2000, table_of(2, Deck::base)) < 0.05);
}

TEST_CASE("so do those of the harbor deck, between unequal players too", "[figures]") {
    CHECK(harness::calibration_gap(judge_of(Deck::harbor), 1500, table_of(2, Deck::harbor), Seat{1}) < 0.05);
}

TEST_CASE("in every position the chances add up, and a hard bot and the coach repeat a legal action") {
    Position game(GENERATE(2, 5), Deck::harbor, Market::split, 3);
    for (int move = 0; !Town::outcome(game.state); game.play(game.choice(Level::random))) {
        if (++move % 11 != 0) continue;
        float sum = 0;
        for (const float chance : Town::chances(game.state)) sum += chance;
        REQUIRE(sum == Approx(1).margin(1e-4));
        SeededDice whim(move);
        SeededDice same(move);
        REQUIRE(Town::choose(game.state, game.state.turn, Level::hard, whim) ==
                Town::choose(game.state, game.state.turn, Level::hard, same));
        REQUIRE_FALSE(game.refusal(advise(game.state).action));
    }
    CHECK(Town::chances(game.state)[game.state.turn] == 1);
}

TEST_CASE("the coach takes a win, even from an airfield that would pay for passing") {
    Position game(2, Deck::harbor);
    game[0] = {.coins = Coins{20}, .landmarks = {station, arcade, fair, tower, airfield}};
    game.state.phase = Phase::buy;
    const Advice advice = advise(game.state);
    CHECK(advice.action == Action{Build{pier}});
    CHECK(advice.reason.motive == Motive::wins);
    CHECK(advice.chance == 1);
}

TEST_CASE("the coach's figures are the town's own") {
    Position game(3);
    game.state.phase = Phase::buy;
    const Reason crop = reason_for(game.state, Buy{paddy});
    CHECK(crop.motive == Motive::earns);
    CHECK(crop.figure == Approx(3 / 6.0));

    const Reason saving = reason_for(game.state, Pass{});
    CHECK(saving.motive == Motive::saves);
    CHECK(saving.figure == 1);
    CHECK(std::get<Landmark>(saving.subject) == station);

    game[0].cards[pasture] = 4;
    const Reason cheese = reason_for(game.state, Buy{dairy});
    CHECK(cheese.motive == Motive::earns_with);
    CHECK(cheese.figure == Approx(12 / 6.0));

    game.state.phase = Phase::roll;
    game[0].cards[dairy] = 2;
    game[0].landmarks = {station};
    const Advice advice = advise(game.state);
    CHECK(advice.action == Action{Roll{2}});
    CHECK(advice.reason.motive == Motive::pays_more);
    CHECK(advice.reason.instead == Approx(7 / 6.0));
}

}  // namespace
}  // namespace hanpan::town
