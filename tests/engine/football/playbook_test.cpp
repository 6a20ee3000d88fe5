#include "engine/football/odds.hpp"
#include "tests/engine/football/scrimmage.hpp"

namespace hanpan::football {
namespace {

double average(Card play, Card defense) {
    return odds_of(play, defense, Yards{10}).average_yards();
}

TEST_CASE("the odds of a pair of cards are what its 14,400 throws do") {
    const Card play = GENERATE(Card::sweep, Card::post);
    const State start = Scrimmage(50, 1, 7);
    Odds counted;
    for (int faces = 0; faces < snap_throws; ++faces) {
        State state = start;
        ScriptedDice dice({faces % 10 + 1, faces / 10 % 10 + 1, faces / 100 % 12 + 1, faces / 1200 + 1});
        Events events;
        Football::apply(state, home, Call{play}, dice, events);
        Football::apply(state, away, Call{Card::zone_blitz}, dice, events);
        const Play& thrown = std::get<Play>(events.front());
        ++counted.results[thrown.result];
        counted.gains_enough += thrown.cell().is_carry() && thrown.yards >= start.to_go;
    }
    const Odds odds = odds_of(play, Card::zone_blitz, start.to_go);
    CHECK(odds.results == counted.results);
    CHECK(odds.gains_enough == counted.gains_enough);
}

TEST_CASE("a flag replaces 4% to 8% of the throws of every pair of cards") {
    for (Card play : plays) {
        for (Card defense : defense_cards) {
            const int flags = odds_of(play, defense, Yards{10}).results[Result::flag];
            CHECK((flags >= snap_throws * 4 / 100 && flags <= snap_throws * 8 / 100));
        }
    }
}

TEST_CASE("a run is never incomplete, sacked or intercepted") {
    for (Card run : runs) {
        const auto results = odds_of(run, Card::nickel, Yards{10}).results;
        CHECK(results[Result::run] + results[Result::fumble] + results[Result::flag] == snap_throws);
    }
}

TEST_CASE("a better modifier gains more") {
    for (Card play : plays) {
        for (Card weaker : defense_cards) {
            for (Card stronger : defense_cards) {
                if (playbook().modifier(play, weaker) <= playbook().modifier(play, stronger)) continue;
                CHECK(average(play, weaker) > average(play, stronger));
            }
        }
    }
}

TEST_CASE("match-ups make football sense") {
    CHECK(average(Card::dive, Card::dime) > average(Card::dive, Card::goal_line));
    CHECK(average(Card::screen, Card::zone_blitz) > average(Card::screen, Card::man_press));
    CHECK(average(Card::play_action, Card::run_blitz) > average(Card::play_action, Card::cover_two));
    CHECK(average(Card::go, Card::man_press) > average(Card::go, Card::prevent));
}

TEST_CASE("a screen punishes a blitz, a deep pass a goal-line stand, and a run a prevent defense") {
    const auto softest_for = [](Card play) {
        return *std::ranges::max_element(defense_cards, {}, [&](Card defense) { return average(play, defense); });
    };
    CHECK(softest_for(Card::screen) == Card::zone_blitz);
    CHECK(softest_for(Card::play_action) == Card::run_blitz);
    CHECK(softest_for(Card::post) == Card::goal_line);
    CHECK(softest_for(Card::go) == Card::goal_line);
    CHECK(softest_for(Card::power) == Card::prevent);
}

TEST_CASE("about 94% of extra points are good, and a tenth of onside kicks") {
    CHECK(throws_good_from(field_goal_length(extra_point_spot)) == Approx(0.94 * pair_throws).epsilon(0.02));
    CHECK(throws_reaching(playbook().kicks.onside_kept_from) == Approx(0.1 * pair_throws).epsilon(0.1));
}

}  // namespace
}  // namespace hanpan::football
