#include "engine/core/search.hpp"

#include "engine/core/odds.hpp"
#include "engine/town/judge.hpp"
#include "tests/catch.hpp"
#include "tools/bots/tables.hpp"

namespace hanpan::town {
namespace {

/// Knows only that coins are good, so that the right answers can be worked out by hand.
struct Miser {
    using Game = Town;
    mutable int estimates = 0;

    static Seat asked(const State& state) { return state.turn; }
    static bool is_at_rest(const State& state) { return state.phase == Phase::roll; }
    static bool is_move(const Action& action) { return std::holds_alternative<Roll>(action); }
    double estimate(const State& state, Seat seat) const {
        ++estimates;
        return state.players[seat].coins.count() / 1000.0;
    }
    static Chances chances(const State&) { return {}; }
    static std::vector<Action> options(const State& state) { return legal_actions<Town>(state, state.turn); }
    static std::optional<Action> habit(const State&) { return std::nullopt; }
};

State opening() {
    SeededDice dice(0);
    return bots::open_town(2, Deck::base, Market::all, dice);
}

TEST_CASE("the search weighs every throw of one die or two by its exact odds") {
    State state = opening();
    state.thrower().landmarks = {Landmark::station};
    const Miser miser;
    const auto one_die = Search(miser).best(state, 0);
    CHECK(one_die.action == Action{Roll{1}});
    CHECK(one_die.chance * 1000 == Approx(3 + 3 / 6.0));

    state.thrower().cards[Card::quarry] = 2;
    const auto two_dice = Search(miser).best(state, 0);
    CHECK(two_dice.action == Action{Roll{2}});
    CHECK(two_dice.chance * 1000 == Approx(3 + chance_to_throw(2) + chance_to_throw(3) + 10 * chance_to_throw(9)));
}

TEST_CASE("the search looks further with a greater budget, and never beyond it") {
    State state = opening();
    state.phase = Phase::buy;
    const auto estimates_with = [&](int budget) {
        const Miser miser;
        Search(miser).best(state, budget);
        return miser.estimates;
    };
    const int first_look = estimates_with(0);
    CHECK(estimates_with(300) > first_look);
    CHECK(estimates_with(300) <= first_look + 300);
    CHECK(estimates_with(3000) > estimates_with(300));
    CHECK(estimates_with(3000) <= first_look + 3000);
}

TEST_CASE("a forced move takes no thought") {
    const Miser miser;
    CHECK(Search(miser).choose(opening(), 3000) == Action{Roll{1}});
    CHECK(miser.estimates == 0);
}

TEST_CASE("weights that were fitted to other features are refused") {
    Picture picture(1);
    picture.add_side({Seat{0}}).add(1.F);
    CHECK_THROWS_AS(Judge::of(opening()).network.chances(picture), std::logic_error);
}

}  // namespace
}  // namespace hanpan::town
