#include "engine/football/best_play.hpp"

#include "engine/football/bots.hpp"
#include "engine/football/matrix_game.hpp"
#include "tests/engine/football/scrimmage.hpp"
#include "tools/football/study.hpp"

namespace hanpan::football {
namespace {

/// The most that either side could gain by leaving its shares for one card.
double gain_by_straying(const MatrixGame& game, const Solution& solved) {
    const auto worths = worths_against(game, solved.shares);
    double gain = 0;
    for (const auto& row : game.rows) gain = std::max(gain, worths[row.card] - solved.worth);
    for (Card defense : defense_cards) gain = std::max(gain, solved.worth - worths[defense]);
    return gain;
}

TEST_CASE("neither side can do better than a solved matrix, however many of its worths are equal") {
    SeededDice dice(6);
    for (int trial = 0; trial < 500; ++trial) {
        const int levels = dice.one_of(std::array{1, 2, 3, 1000});
        MatrixGame game;
        game.rows.resize(dice.roll(offense_cards.size()));
        for (std::size_t place = 0; place < game.rows.size(); ++place) {
            game.rows[place].card = offense_cards[place];
            for (double& worth : game.rows[place].against) worth = static_cast<double>(dice.draw(levels)) / levels;
        }
        const Solution solved = solve(game);
        REQUIRE(total_of(solved.shares, offense_cards) == Approx(1));
        REQUIRE(total_of(solved.shares, defense_cards) == Approx(1));
        REQUIRE(gain_by_straying(game, solved) < 1e-5);
    }
}

TEST_CASE("no card is dominant: on first down, both sides of best play and of hard's play are mixed") {
    const State game = Scrimmage(GENERATE(25, 50, 75));
    for (Seat seat : {home, away}) {
        for (Card card : cards_for(game, seat)) {
            INFO(name_of(card));
            CHECK(best_play(game, seat).shares[card] < 0.5F);
            CHECK(advise(game, seat).shares[card] < 0.8F);
        }
    }
}

TEST_CASE("hard punishes a habit") {
    Scrimmage game;
    for (int snap = 0; snap < 8; ++snap) {
        game.habits[away].note(Card::goal_line);
        game.habits[home].note(Card::go);
    }
    CHECK(total_of(advise(game, home).shares, {Card::corner, Card::go}) > 0.9F);
    CHECK(advise(game, away).shares[Card::prevent] > 0.9F);
}

TEST_CASE("varied calls foretell nothing, and an old habit fades") {
    Habits habits;
    for (Card play : plays) habits.note(play);
    CHECK(total_of(habits.foretell(plays), plays) == 0);
    for (int snap = 0; snap < 300; ++snap) habits.note(Card::dive);
    for (int snap = 0; snap < 40; ++snap) habits.note(Card::go);
    CHECK(habits.foretell(plays)[Card::go] > 0.8F);
}

TEST_CASE("a card becomes a habit only once it is revealed") {
    Scrimmage game;
    game.act(home, Call{Card::dive});
    CHECK(game.habits[home] == Habits{});
    game.act(away, Call{Card::dime});
    CHECK(game.habits[home].count_of(Card::dive) == 1);
    CHECK(game.habits[away].count_of(Card::dime) == 1);
}

TEST_CASE("late in the game, the side that trails stops the clock and the side that leads lets it run") {
    Scrimmage game = Scrimmage(40, 2, 8).at(4, 100, 10, 7);
    game.huddle = Seconds{40};
    CHECK(timeout_pays(game, away));
    CHECK_FALSE(timeout_pays(game, home));
    CHECK_FALSE(timeout_pays(game.at(3, 100, 10, 7), away));
}

TEST_CASE("the side that leads at the end is never told to spike the ball") {
    for (const int lead : {1, 4, 11, 30}) {
        for (const int clock : {20, 54, 90}) {
            Scrimmage game = Scrimmage(47, 1, 10).at(4, clock, 3 + lead, 3);
            game.huddle = Seconds{std::min(40, clock - 10)};
            SeededDice whim(lead + clock);
            for (int deal = 0; deal < 5; ++deal) CHECK_FALSE(suggestions(game, home, whim).contains(Card::spike));
        }
    }
}

TEST_CASE("hard plays the same game under the same seed") {
    const auto ending = [] {
        SeededDice dice(7);
        return play_out(opening(), dice, bots(Level::hard, Level::hard, dice), unwatched);
    };
    CHECK(ending() == ending());
}

TEST_CASE("hard wins three games in four against a coach with one play, or one defense", "[figures]") {
    CHECK(wins_against_one_card(GENERATE(Card::cross, Card::nickel), 100) >= 0.75);
}

}  // namespace
}  // namespace hanpan::football
