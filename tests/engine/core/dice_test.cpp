#include "engine/core/dice.hpp"

#include <array>

#include "tests/catch.hpp"

using namespace hanpan;

TEST_CASE("seeded dice are fair") {
    constexpr int throws_a_face = 10'000;
    SeededDice dice(7);
    std::array<int, 12> counts{};
    for (int i = 0; i < 12 * throws_a_face; ++i) ++counts.at(dice.roll(12) - 1);
    for (const int count : counts) CHECK(count == Approx(throws_a_face).epsilon(0.04));
}

TEST_CASE("a script gives the rolls, and leaves draws and later rolls to the seed") {
    ScriptedDice dice({6, 2}, 5);
    SeededDice seed(5);
    CHECK(dice.roll(6) == 6);
    CHECK(dice.draw(1000) == seed.draw(1000));
    CHECK(dice.roll(10) == 2);
    CHECK(dice.roll(1000) == seed.roll(1000));
}

TEST_CASE("a script cannot give a face that the die does not have") {
    CHECK_THROWS_AS(ScriptedDice({7}).roll(6), std::out_of_range);
    CHECK_THROWS_AS(ScriptedDice({0}).roll(6), std::out_of_range);
}
