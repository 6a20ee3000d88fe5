#include "engine/marble/judge.hpp"

#include "engine/core/overloaded.hpp"
#include "engine/core/search.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {

Judge Judge::usual() {
    static const Network network = Network::read("marble/network.json");
    return {network};
}

std::vector<Action> Judge::options(const State& state) {
    std::vector<Action> legal;
    legal.reserve(tile_count + 1);
    legal_actions<Marble>(state, state.asked(), legal);
    const Player& player = state.players[state.asked()];
    const auto is_idle = Overloaded{
        // The search would judge a Fate tile by the one card that it happens to draw.
        [](Travel travel) { return board()[travel.tile].kind == Kind::fate; },
        // If an even bet is worth making, the greatest is.
        [&](Stake stake) { return stake.coins + board().stake_step <= std::min(board().wage, player.coins); },
        [&](Ferry) { return player.cards.contains(Card::escape); },
        [](const auto&) { return false; },
    };
    std::erase_if(legal, [&](const Action& action) { return std::visit(is_idle, action); });
    return legal;
}

std::optional<Action> Judge::habit(const State& state) {
    if (state.phase == Phase::shrine) return Pass{};
    if (state.debts.empty()) return std::nullopt;
    SeededDice unused(0);
    return Marble::choose(state, state.asked(), Level::normal, unused);
}

Action searched_choice(const State& view, Dice& whim) {
    const Judge judge = Judge::usual();
    return Search(judge, whim.draw(INT32_MAX)).choose(view, search_budget);
}

Chances Marble::chances(const State& view) {
    const Judge judge = Judge::usual();
    return Search(judge).chances(view);
}

}  // namespace hanpan::marble
