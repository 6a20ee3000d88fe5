#include <algorithm>

#include "engine/core/overloaded.hpp"
#include "engine/town/judge.hpp"
#include "engine/town/planner.hpp"
#include "engine/town/town.hpp"

namespace hanpan::town {
namespace {

/// How often an easy bot goes by its gut, in a hundred.
constexpr int impulsiveness = 55;

/// The first of the actions that `worth` rates highest. What it does not rate is worth nothing.
template <class Worth>
Action best_of(const std::vector<Action>& actions, const Worth& worth) {
    const auto rate = [&]<class Kind>(const Kind& action) -> double {
        if constexpr (std::invocable<Worth, Kind>) return worth(action);
        return 0;
    };
    const Action* best = nullptr;
    double most = 0;
    for (const Action& action : actions) {
        const double rating = std::visit(rate, action);
        if (best != nullptr && rating <= most) continue;
        best = &action;
        most = rating;
    }
    return *best;
}

Action by_the_odds(const State& state, const std::vector<Action>& legal) {
    const Odds odds(state, state.turn);
    return best_of(
        legal, [&](const Action& action) { return odds.of(state, action).edge(state.turn, state.players.count()); });
}

/// Takes as much as there is to take, from whoever is nearest to winning.
Action by_the_standings(const State& state, const std::vector<Action>& legal) {
    return best_of(legal, [&](Take take) {
        constexpr double tie_break = 0.001;
        const Player& rival = state.players[take.from];
        Coins fortune = rival.coins;
        for (const Landmark landmark : every<Landmark>) fortune += rival.has(landmark) ? cost_of(landmark) : Coins{0};
        return std::min(rival.coins, face_of(Card::studio).coins).count() + fortune.count() * tie_break;
    });
}

Action with_care(const State& state, const std::vector<Action>& legal) {
    if (state.phase == Phase::roll || state.phase == Phase::settle) return by_the_odds(state, legal);
    if (state.phase == Phase::studio) return by_the_standings(state, legal);
    return best_of(legal, Planner(state));
}

/// Whether the card could ever pay this player as their town stands.
bool is_of_use(const State& state, Card card) {
    State after = state;
    ++after.thrower().cards[card];
    const CardFace& face = face_of(card);
    if (face.needs && !state.thrower().has(*face.needs)) return false;
    if (face.on[0] > pips && !state.thrower().has(Landmark::station)) return false;
    return !face.counts() || face.is_purple() ||
           forecast(after, state.turn, face.on[0]).gain != forecast(state, state.turn, face.on[0]).gain;
}

/// A beginner's habits: never save, take dear for good, use every landmark because it is there.
Action on_impulse(const State& state, const std::vector<Action>& legal, Dice& whim) {
    const auto fancy = [&](Coins cost) { return cost.count() * (1 + whim.fraction()); };
    const auto pays = [&](int total) { return forecast(state, state.turn, total).gain[state.turn].count(); };
    return best_of(legal, Overloaded{
                              [&](Roll roll) { return roll.dice; },
                              [&](Reroll reroll) { return reroll.dice / 4.0; },
                              [&](Keep) { return pays(state.total()); },
                              [&](Add) { return pays(state.total() + pier_adds); },
                              [&](Take take) { return state.players[take.from].coins.count(); },
                              [&](Swap swap) { return (cost_of(swap.take) - cost_of(swap.give)).count(); },
                              [&](Buy buy) { return is_of_use(state, buy.card) ? fancy(cost_of(buy.card)) : -1; },
                              [&](Build build) { return fancy(cost_of(build.landmark) * 2); },
                          });
}

}  // namespace

Action Town::choose(const State& state, Seat seat, Level level, Dice& whim) {
    const std::vector<Action> legal = legal_actions<Town>(state, seat);
    if (legal.size() == 1) return legal.front();
    if (level == Level::hard) return searched_choice(state, whim);
    // Even a beginner pays attention with one landmark to go.
    const bool is_nearly_done = state.thrower().landmarks.size() + 1 == std::ssize(landmarks_in(state.deck));
    if (level == Level::easy && !is_nearly_done && whim.chance(impulsiveness)) return on_impulse(state, legal, whim);
    return with_care(state, legal);
}

}  // namespace hanpan::town
