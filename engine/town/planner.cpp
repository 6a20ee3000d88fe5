#include "engine/town/planner.hpp"

#include <algorithm>

namespace hanpan::town {
namespace {

// Found by letting bots with different figures play each other.
constexpr Coins usual_purse{3};
constexpr double longest_view = 11;      ///< Rounds. Income grows, so a game ends sooner than it seems to at first.
constexpr double rivals_slack = 2;       ///< Rounds by which a rival may finish later than it seems.
constexpr double later_share = 0.2;      ///< Of a card's value: what it earns once the cheap landmarks stand.
constexpr double two_dice_share = 0.25;  ///< Of that: what it earns on two dice, even if one is better today.
constexpr double spite = 0.3;            ///< What a coin that rivals lose is worth.
constexpr double closing_rounds = 4;     ///< From here on, coins are better kept in landmarks than in the purse.
constexpr double interest = 0.05;        ///< What a coin would earn in cards, for each round before that.
constexpr double passing_share = 0.4;    ///< Of turns: those on which an Airfield pays.

double mix(double one, double other, double share_of_other) {
    return one + (other - one) * share_of_other;
}

State with_usual_purses(State state) {
    for (Player& player : state.players) player.coins = (player.coins + usual_purse * 2) / 3;
    return state;
}

Prospect rivals_turns(const State& state) {
    Prospect turns;
    for (const Seat rival : state.rivals()) turns.add(Odds(state, rival).turn(), 1);
    return turns;
}

Prospect round_today(const State& state) {
    Prospect round = rivals_turns(state);
    round.add(Odds(state, state.turn).turn(), 1);
    return round;
}

Prospect round_later(State state) {
    for (const Landmark landmark : landmarks_in(state.deck)) {
        if (landmark <= Landmark::arcade) state.thrower().landmarks.insert(landmark);
    }
    const Odds own(state, state.turn);
    Prospect round = rivals_turns(state);
    round.add(own.turn(), 1 - two_dice_share);
    round.add(own.throwing(2, state.thrower().has(Landmark::tower)), two_dice_share);
    return round;
}

/// What a round is worth to the thrower.
double income_in(const State& state) {
    const auto worth = [&](const Prospect& round) {
        return mix(round[state.turn], round.edge(state.turn, state.players.count()), spite);
    };
    return mix(worth(round_today(state)), worth(round_later(state)), later_share);
}

double rounds_to_finish(const Player& player, Deck deck, double income) {
    constexpr double least_income = 0.5;
    Coins lacking = -player.coins;
    for (const Landmark landmark : landmarks_in(deck)) {
        if (!player.has(landmark)) lacking += cost_of(landmark);
    }
    return std::max(0, lacking.count()) / std::max(least_income, income);
}

}  // namespace

Planner::Planner(const State& state)
    : usual_(with_usual_purses(state)), income_(income_in(usual_)), rounds_left_(longest_view) {
    const Prospect round = round_today(usual_);
    const auto rounds_of = [&](Seat seat) { return rounds_to_finish(state.players[seat], state.deck, round[seat]); };
    rounds_left_ = std::min(rounds_left_, rounds_of(state.turn));
    for (const Seat rival : state.rivals()) rounds_left_ = std::min(rounds_left_, rounds_of(rival) + rivals_slack);

    const auto unbuilt = std::ssize(landmarks_in(state.deck)) - state.thrower().landmarks.size();
    is_short_of_turns_ = rounds_of(state.turn) < static_cast<double>(unbuilt);
}

double Planner::operator()(Buy buy) const {
    State after = usual_;
    ++after.thrower().cards[buy.card];
    return gain(after) - cost_of(buy.card).count();
}

double Planner::operator()(Build build) const {
    constexpr double above_any_card = 1000;
    const double cost = cost_of(build.landmark).count();
    if (is_short_of_turns_) return above_any_card + cost;

    // A landmark must be paid for some day, so it only costs what its price would have earned until then.
    State after = usual_;
    after.thrower().landmarks.insert(build.landmark);
    const double fares = build.landmark == Landmark::airfield ? airfield_pays.count() * passing_share : 0;
    return gain(after) + fares * rounds_left_ - cost * interest * (rounds_left_ - closing_rounds);
}

double Planner::operator()(Pass) const {
    return usual_.thrower().has(Landmark::airfield) ? airfield_pays.count() : 0;
}

double Planner::operator()(Swap swap) const {
    State after = usual_;
    after.swap_cards(swap.give, swap.with, swap.take);
    return income_in(after) - income_;
}

double Planner::gain(const State& after) const {
    return (income_in(after) - income_) * rounds_left_;
}

}  // namespace hanpan::town
