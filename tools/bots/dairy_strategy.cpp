#include "tools/bots/dairy_strategy.hpp"

#include "engine/town/judge.hpp"
#include "tools/bots/tables.hpp"

namespace hanpan::bots {
namespace {

using namespace town;

Action purchase(const State& state) {
    const Player& me = state.thrower();
    const auto if_allowed = [&](const Action& action) {
        return Town::refusal(state, state.turn, action) ? Pass{} : action;
    };
    const auto wants = [&](Card card, int copies) { return me.cards[card] < copies && state.supply[card] > 0; };

    if (wants(Card::pasture, 6)) return if_allowed(Buy{Card::pasture});
    if (wants(Card::dairy, 2)) return if_allowed(Buy{Card::dairy});
    if (!me.has(Landmark::station)) return if_allowed(Build{Landmark::station});
    // The Tower doubles the chance of a 7 and the Fair adds throws, while the Arcade does next to nothing here.
    for (const Landmark landmark : {Landmark::tower, Landmark::fair, Landmark::arcade}) {
        if (!Town::refusal(state, state.turn, Build{landmark})) return Build{landmark};
    }
    return Pass{};
}

}  // namespace

Action dairy_strategy(const State& state) {
    // It throws, and throws again, by the exact odds.
    return state.phase == Phase::buy ? purchase(state) : *Judge::habit(state);
}

double share_won_against_dairies(Level level, Seat seat, int games) {
    SeededDice dice(1);
    SeededDice whim(2);
    Events unheard;
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        State state = open_town(2, Deck::base, Market::all, dice);
        for (; !Town::outcome(state); unheard.clear()) {
            const Action action = state.turn == seat ? Town::choose(state, seat, level, whim) : dairy_strategy(state);
            Town::apply(state, state.turn, action, dice, unheard);
        }
        wins += state.turn == seat ? 1 : 0;
    }
    return static_cast<double>(wins) / games;
}

}  // namespace hanpan::bots
