#include "engine/town/judge.hpp"

#include <algorithm>
#include <functional>

#include "engine/core/search.hpp"
#include "engine/town/forecast.hpp"

namespace hanpan::town {
namespace {

/// There can be hundreds of swaps, so only the one that looks best by itself is followed up.
std::vector<Action> swap_or_decline(const Judge& judge, const State& state, const std::vector<Action>& legal) {
    std::vector<Action> options{Decline{}};
    double most = 0;
    for (const Action& action : legal) {
        const auto* swap = std::get_if<Swap>(&action);
        if (swap == nullptr || cost_of(swap->take) < cost_of(swap->give) - Coins{2} || swap->give == swap->take)
            continue;
        State after = state;
        after.swap_cards(swap->give, swap->with, swap->take);
        const double chance = judge.estimate(after, state.turn);
        if (chance <= most) continue;
        most = chance;
        options = {Decline{}, action};
    }
    return options;
}

}  // namespace

Judge Judge::of(const State& state) {
    if (state.deck == Deck::base) {
        static const Network base = Network::read("town/network-base.json");
        return {base};
    }
    static const Network harbor = Network::read("town/network-harbor.json");
    return {harbor};
}

std::vector<Action> Judge::options(const State& state) const {
    // Following two throws in a row takes too long with several rivals, and adds little to the odds.
    if (state.phase == Phase::roll && state.players.count() > 2 && may_reroll(state)) return {*habit(state)};

    std::vector<Action> legal;
    legal.reserve(count_of<Card> + count_of<Landmark> + 1);
    legal_actions<Town>(state, state.turn, legal);
    if (state.phase == Phase::exchange) return swap_or_decline(*this, state, legal);

    // Whoever can pay for all that is left builds, so that no game drags on between players who are sure of it.
    const auto is_build = [](const Action& action) { return std::holds_alternative<Build>(action); };
    if (state.thrower().coins >= cost_to_finish(state.thrower(), state.deck) && std::ranges::any_of(legal, is_build)) {
        std::erase_if(legal, std::not_fn(is_build));
    }
    return legal;
}

std::optional<Action> Judge::habit(const State& state) {
    if (state.phase == Phase::buy || state.phase == Phase::exchange) return std::nullopt;
    SeededDice unused(0);
    return Town::choose(state, state.turn, Level::normal, unused);
}

Action searched_choice(const State& view, Dice& whim) {
    const Judge judge = Judge::of(view);
    return Search(judge, whim.draw(INT32_MAX)).choose(view, search_budget);
}

Chances Town::chances(const State& view) {
    const Judge judge = Judge::of(view);
    // Following a second throw to its end would take twenty times as long, and it is much like a first.
    State position = view;
    if (view.phase == Phase::settle && std::holds_alternative<Reroll>(*Judge::habit(view)))
        position.phase = Phase::roll;
    return Search(judge).chances(position);
}

}  // namespace hanpan::town
