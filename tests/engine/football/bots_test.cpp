#include "engine/football/bots.hpp"

#include "engine/football/situation.hpp"
#include "tests/engine/football/scrimmage.hpp"

namespace hanpan::football {
namespace {

/// Half of the games are played in each seat.
int wins_of(Level level, Level rival, int games = 1000) {
    SeededDice dice(3);
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        const Seat seat{game % 2};
        const auto players = seat == home ? bots(level, rival, dice) : bots(rival, level, dice);
        wins += play_out(opening(), dice, players, unwatched).lead_of(seat) > Points{};
    }
    return wins;
}

Suggestions offered(const State& state, Seat seat = home) {
    SeededDice whim(0);
    return suggestions(state, seat, whim);
}

TEST_CASE("every level beats the one below it", "[figures]") {
    CHECK(wins_of(Level::hard, Level::random, 100) >= 90);
    CHECK(wins_of(Level::hard, Level::normal) >= 600);
    CHECK(wins_of(Level::normal, Level::easy) >= 600);
    CHECK(wins_of(Level::easy, Level::random) >= 850);
}

TEST_CASE("on fourth down the first suggestion is what a coach would do, and a kick is always offered") {
    CHECK(offered(Scrimmage(30, 4, 8))[0] == Card::punt);
    CHECK(offered(Scrimmage(80, 4, 8))[0] == Card::field_goal);
    CHECK(plays.contains(offered(Scrimmage(99, 4, 1))[0]));
    const Suggestions last_chance = offered(Scrimmage(30, 4, 8).at(4, 60, 0, 7));
    CHECK(passes.contains(last_chance[0]));
    CHECK(last_chance[2] == Card::punt);
}

TEST_CASE("the first suggestion minds the clock") {
    CHECK(offered(Scrimmage(75).at(4, 4, 0, 2))[0] == Card::field_goal);
    CHECK(offered(Scrimmage(75).at(2, 4, 0, 14))[0] == Card::field_goal);
    CHECK(passes.contains(offered(Scrimmage(70).at(4, 4, 0, 5))[0]));

    Scrimmage ahead = Scrimmage(50).at(4, 90, 7, 0);
    CHECK(offered(ahead)[0] != Card::kneel);
    ahead.timeouts[away] = 0;
    CHECK(offered(ahead)[0] == Card::kneel);

    Scrimmage hurrying = Scrimmage(50).at(4, 40, 0, 7);
    hurrying.timeouts[home] = 0;
    hurrying.snap(run_of(9));
    CHECK(offered(hurrying)[0] == Card::spike);
}

TEST_CASE("a side that is told to kneel the game out does win it") {
    for (int seconds = 1; seconds <= 130; ++seconds) {
        for (std::int8_t timeouts = 0; timeouts <= timeouts_per_half; ++timeouts) {
            Scrimmage game = Scrimmage(50).at(4, seconds, 1, 0);
            game.timeouts[away] = timeouts;
            if (situational_call(game) != Card::kneel) continue;
            while (game.phase == Phase::play && game.offense == home) {
                if (should_take_timeout(game, away)) game.act(away, CallTimeout{});
                game.snap(Card::kneel);
            }
            INFO(seconds << " seconds, " << +timeouts << " timeouts");
            CHECK(game.phase == Phase::over);
        }
    }
}

TEST_CASE("late in the game the score decides tries and kickoffs") {
    const auto first_card = [](Phase phase, int quarter, int behind) {
        Scrimmage game = Scrimmage(35).at(quarter, 40, 10, 10 + behind);
        game.phase = phase;
        return offered(game)[0];
    };
    CHECK(first_card(Phase::try_choice, 4, 2) == Card::two_point);
    CHECK(first_card(Phase::try_choice, 4, 0) == Card::extra_point);
    CHECK(first_card(Phase::kickoff, 4, 3) == Card::onside);
    CHECK(first_card(Phase::kickoff, 2, 3) == Card::deep);
}

TEST_CASE("the suggestions are different legal cards, and the first of each plays a whole game") {
    SeededDice dice(8);
    int wrong = 0;
    const auto first_suggestion = [&](const State& view, Seat seat) -> Action {
        const Suggestions cards = suggestions(view, seat, dice);
        wrong += cards.size() != (view.is_snap() ? 3U : 2U);
        for (Card card : cards) {
            wrong += Football::refusal(view, seat, Call{card}).has_value() || std::ranges::count(cards, card) != 1;
        }
        return Call{cards[0]};
    };
    for (int game = 0; game < 20; ++game) play_out(opening(), dice, first_suggestion, unwatched);
    CHECK(wrong == 0);
}

}  // namespace
}  // namespace hanpan::football
