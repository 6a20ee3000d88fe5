#include "engine/town/planner.hpp"

#include <algorithm>

namespace hanpan::town {
namespace {

// Found by letting bots with different figures play each other.
constexpr Coins usual_purse{3};
constexpr double longest_view = 16;      ///< Rounds. Income grows, so a game ends sooner than it seems to at first.
constexpr double rivals_slack = 2;       ///< Rounds by which a rival may finish later than it seems.
constexpr double price_share = 0.55;     ///< Of a card's price: what counts, since coins that are kept get taken.
constexpr double later_share = 0.2;      ///< Of a card's value: what it earns once the cheap landmarks stand.
constexpr double two_dice_share = 0.25;  ///< Of that: what it earns on two dice, even if one is better today.
constexpr double rivals_two_dice =
    0.4;                       ///< Of the throws of a rival with the Station: those with two dice, come what may.
constexpr double detour = 6;   ///< Coins: a turn spent on a landmark that a card needs, against one rival.
constexpr double spite = 0.3;  ///< What a coin that rivals lose is worth.
constexpr double closing_rounds = 4;   ///< From here on, coins are better kept in landmarks than in the purse.
constexpr double interest = 0.05;      ///< What a coin would earn in cards, for each round before that.
constexpr double passing_share = 0.4;  ///< Of turns: those on which an Airfield pays.

double mix(double one, double other, double share_of_other) {
    return one + (other - one) * share_of_other;
}

State with_usual_purses(State state) {
    for (Player& player : state.players) player.coins = (player.coins + usual_purse * 2) / 3;
    return state;
}

State with_card(State state, Card card) {
    ++state.thrower().cards[card];
    return state;
}

/// A turn that is played at its best, but for that share of throws which are made with two dice regardless.
Prospect turn_of(const State& state, Seat seat, double two_dice) {
    const Player& player = state.players[seat];
    const Odds odds(state, seat);
    if (!player.has(Landmark::station)) return odds.turn();
    Prospect turn;
    turn.add(odds.turn(), 1 - two_dice);
    turn.add(odds.throwing(2, player.has(Landmark::tower)), two_dice);
    return turn;
}

Prospect rivals_turns(const State& state) {
    Prospect turns;
    for (const Seat rival : state.rivals()) turns.add(turn_of(state, rival, rivals_two_dice), 1);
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
    Prospect round = rivals_turns(state);
    round.add(turn_of(state, state.turn, two_dice_share), 1);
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
    const Coins lacking = cost_to_finish(player, deck) - player.coins;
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
    const CardFace& face = face_of(buy.card);
    const double price = face.cost.count() * price_share;
    const double as_it_is = gain(with_card(usual_, buy.card)) - price;

    // Neither a card nor the landmark that it needs earns anything alone, so one of them must be got on trust.
    State ready = usual_;
    if (face.needs) ready.thrower().landmarks.insert(*face.needs);
    if (face.on[0] > pips && face.colour != Colour::red) ready.thrower().landmarks.insert(Landmark::station);
    if (ready == usual_) return as_it_is;
    const double income = income_in(with_card(ready, buy.card)) - income_in(ready);
    return std::max(as_it_is, income * (rounds_left_ - 1) - price - detour / (usual_.players.count() - 1));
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
