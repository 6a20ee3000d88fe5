#include "engine/football/chances.hpp"

#include "engine/core/calibration.hpp"
#include "engine/football/chance_model.hpp"
#include "engine/football/odds.hpp"
#include "tests/engine/football/scrimmage.hpp"

namespace hanpan::football {
namespace {

float chance(const State& state) {
    return Football::chances(state)[home];
}

double worst_gap(Level level, int minutes, int games) {
    SeededDice dice(4);
    Calibration calibration;
    for (int game = 0; game < games; ++game) {
        std::vector<Chances> said;
        const State end = play_out(opening(minutes), dice, bots(level, level, dice),
                                   [&](const State& before, const Events& events, const State&) {
                                       if (!events.empty()) said.push_back(Football::chances(before));
                                   });
        calibration.add_game(said, *Football::outcome(end));
    }
    return calibration.worst_gap();
}

TEST_CASE("the chance to win comes true within five points in each tenth", "[figures]") {
    for (int minutes : {3, 8, 15}) CHECK(worst_gap(Level::normal, minutes, 1500) <= 0.05);
    CHECK(worst_gap(Level::hard, 3, 600) <= 0.05);
}

TEST_CASE("the fitted model reads as many signs as a position has") {
    CHECK(std::ssize(chance_model().from_signs) == scout(opening()).all_signs);
}

TEST_CASE("points, yards, downs and a short clock are each worth something to the side that has them") {
    CHECK(chance(opening()) == Approx(0.5).margin(0.02));
    CHECK(chance(Scrimmage().at(3, 200, 7, 0)) > chance(Scrimmage().at(3, 200, 3, 0)));
    CHECK(chance(Scrimmage(70)) > chance(Scrimmage(30)));
    CHECK(chance(Scrimmage(30, 2, 5)) > chance(Scrimmage(30, 3, 5)));
    CHECK(chance(Scrimmage().at(4, 100, 7, 0)) > chance(Scrimmage().at(3, 400, 7, 0)));
    CHECK(chance(Scrimmage(80).at(4, 5, 0, 2)) > 0.8F);
    CHECK(chance(Scrimmage(80).at(4, 5, 0, 4)) < 0.4F);
}

TEST_CASE("a game that is over is certain, and a draw counts half") {
    Scrimmage game = Scrimmage().at(4, 0, 3, 7);
    game.phase = Phase::over;
    CHECK(Football::chances(game) == Chances{0, 1});
    CHECK(Football::chances(game.at(overtime, 0, 7, 7)) == Chances{0.5F, 0.5F});
}

TEST_CASE("the chance before the throw is the mean of the chances after it") {
    const Card card = GENERATE(Card::sweep, Card::post, Card::punt, Card::field_goal);
    const State start = Scrimmage(62, 4, 3).at(4, 100, 10, 13);
    constexpr int throws = 20'000;
    SeededDice dice(5);
    double total = 0;
    for (int i = 0; i < throws; ++i) {
        State state = start;
        Events events;
        Football::apply(state, home, Call{card}, dice, events);
        Football::apply(state, away, Call{Card::zone_blitz}, dice, events);
        total += chance(state);
    }
    CHECK(chances_before_throw(start, card, Card::zone_blitz)[home] == Approx(total / throws).margin(0.005));
}

TEST_CASE("a kick that can only tie the game at the whistle is worth half of its odds") {
    Scrimmage game = Scrimmage(98).at(4, 0, 6, 7);
    game.phase = Phase::try_choice;
    const double is_good = static_cast<double>(throws_good_from(field_goal_length(extra_point_spot))) / pair_throws;
    CHECK(chances_before_throw(game, Card::extra_point)[home] == Approx(is_good / 2));
}

}  // namespace
}  // namespace hanpan::football
