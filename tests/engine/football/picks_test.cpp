#include "engine/core/reading.hpp"
#include "tests/engine/football/scrimmage.hpp"

namespace hanpan::football {
namespace {

State through_json(const State& state) {
    return read_state<Football>(json::Value::parse(json::dump(state)));
}

TEST_CASE("the first to pick is no longer asked, and the other's choices are unchanged") {
    Scrimmage game;
    const Seat first = GENERATE(home, away);
    const auto choices = legal_actions<Football>(game, rival_of(first));
    game.act(first, legal_actions<Football>(game, first).front());
    CHECK(legal_actions<Football>(game, first).empty());
    CHECK(legal_actions<Football>(game, rival_of(first)) == choices);
}

TEST_CASE("nothing that others see depends on a hidden pick") {
    const Seat seat = GENERATE(home, away);
    State expected = Scrimmage();
    expected.picked[seat] = true;
    for (Card card : cards_for(expected, seat)) {
        Scrimmage game;
        game.act(seat, Call{card});
        CHECK(game.events.empty());
        CHECK(Football::view(game, rival_of(seat)) == expected);
        CHECK(Football::view(game, std::nullopt) == expected);
        CHECK(Football::view(game, seat).pick[seat] == card);
    }
}

TEST_CASE("a game carried on from a view asks again for the pick that it never saw") {
    Scrimmage game;
    game.act(home, Call{Card::dive});
    static_cast<State&>(game) = through_json(Football::view(game, away));
    CHECK(game.act(away, Call{Card::nickel}) == Effect::answered);
    CHECK(game.act(home, Call{Card::slant}) == Effect::settled);
}

TEST_CASE("a game saved between a score and the kickoff resumes with the kickoff") {
    Scrimmage game(80, 4, 5);
    game.snap(Card::field_goal, middling);
    static_cast<State&>(game) = through_json(game);
    CHECK(legal_actions<Football>(game, home) == std::vector<Action>{Call{Card::deep}, Call{Card::onside}});
}

TEST_CASE("a position in which both have picked, or a pick is the other side's card, is refused") {
    State state = Scrimmage();
    state.picked = {true, true};
    CHECK_THROWS_AS(through_json(state), json::Error);
    state.picked[away] = false;
    state.pick[home] = Card::nickel;
    CHECK_THROWS_AS(through_json(state), json::Error);
}

TEST_CASE("from any position that can be set, every move keeps the game sound and the score honest") {
    SeededDice dice(11);
    int wrong = 0;
    for (int game = 0; game < 150; ++game) {
        Scrimmage start(dice.roll(99), dice.roll(4), dice.roll(99));
        start.at(dice.roll(5), dice.draw(90), dice.draw(9), dice.draw(9));
        start.phase = every<Phase>[dice.draw(4)];
        play_out(start, dice, bots(Level::random, game % 2 == 0 ? Level::normal : Level::random, dice),
                 [&](const State& before, const Events& events, const State& after) {
                     auto score = before.score;
                     for (const Event& event : events) {
                         if (const auto* scored = std::get_if<Score>(&event)) score[scored->seat] += scored->points;
                     }
                     wrong += score != after.score || through_json(after) != after;
                     wrong += json::parse<Events>(json::dump(events)) != events;
                     wrong += after.huddle > Seconds{} && after.huddle >= after.clock;
                 });
    }
    CHECK(wrong == 0);
}

}  // namespace
}  // namespace hanpan::football
