#include <algorithm>

#include "engine/town/town.hpp"

namespace hanpan::town {
namespace {

using Verdict = std::optional<Refusal>;
constexpr Verdict allowed;

/// Judges each action of the player whose turn it is.
struct Referee {
    const State& state;
    const Player& player = state.thrower();

    Verdict operator()(Roll roll) const { return state.phase == Phase::roll ? of_dice(roll) : Refusal::already_rolled; }
    Verdict operator()(Keep) const { return only_if(state.phase == Phase::settle); }
    Verdict operator()(Add) const { return only_if(state.phase == Phase::settle && may_add(state)); }
    Verdict operator()(Take take) const { return only_if(state.phase == Phase::studio && is_rival(take.from)); }
    Verdict operator()(Decline) const { return only_if(state.phase == Phase::exchange); }
    Verdict operator()(Pass) const { return only_if(state.phase == Phase::buy); }

    Verdict operator()(Reroll reroll) const {
        return state.phase == Phase::settle && may_reroll(state) ? of_dice(reroll) : Refusal::already_rolled;
    }

    Verdict operator()(Swap swap) const {
        return only_if(state.phase == Phase::exchange && is_rival(swap.with) && may_trade(player, swap.give) &&
                       may_trade(state.players[swap.with], swap.take));
    }

    Verdict operator()(Buy buy) const {
        if (state.phase != Phase::buy) return Refusal::illegal;
        const CardFace& face = face_of(buy.card);
        if (face.is_purple() && player.has(buy.card)) return Refusal::already_owned;
        if (state.supply[buy.card] == 0) return Refusal::sold_out;
        return of_price(face.cost);
    }

    Verdict operator()(Build build) const {
        if (state.phase != Phase::buy) return Refusal::illegal;
        if (player.has(build.landmark)) return Refusal::already_owned;
        if (std::ranges::count(landmarks_in(state.deck), build.landmark) == 0) return Refusal::illegal;
        return of_price(cost_of(build.landmark));
    }

    static Verdict only_if(bool is_allowed) { return is_allowed ? allowed : Refusal::illegal; }
    static bool may_trade(const Player& owner, Card card) { return owner.has(card) && !face_of(card).is_purple(); }
    bool is_rival(Seat seat) const { return state.players.has(seat) && seat != state.turn; }
    Verdict of_price(Coins cost) const { return cost <= player.coins ? allowed : Refusal::not_enough_coins; }
    Verdict of_dice(Roll roll) const {
        return roll.dice == 1 || player.has(Landmark::station) ? allowed : Refusal::needs_station;
    }
};

void list_swaps(const State& state, std::vector<Action>& actions) {
    for (const Card give : every<Card>) {
        if (!state.thrower().has(give)) continue;
        for (const Seat rival : state.rivals()) {
            for (const Card take : every<Card>) {
                if (state.players[rival].has(take)) actions.emplace_back(Swap{give, rival, take});
            }
        }
    }
}

}  // namespace

bool may_reroll(const State& state) {
    return state.thrower().has(Landmark::tower) && !state.rerolled;
}

bool may_add(const State& state) {
    return state.thrower().has(Landmark::pier) && state.dice.total() >= pier_adds_from;
}

void Town::candidates(const State& state, Seat, std::vector<Action>& actions) {
    switch (state.phase) {
    case Phase::roll: actions.insert(actions.end(), {Roll{1}, Roll{2}}); break;
    case Phase::settle: actions.insert(actions.end(), {Keep{}, Add{}, Reroll{{1}}, Reroll{{2}}}); break;
    case Phase::studio:
        for (const Seat rival : state.rivals()) actions.emplace_back(Take{rival});
        break;
    case Phase::exchange:
        list_swaps(state, actions);
        actions.emplace_back(Decline{});
        break;
    case Phase::buy:
        for (const Card card : every<Card>) {
            if (state.supply[card] > 0) actions.emplace_back(Buy{card});
        }
        for (const Landmark landmark : landmarks_in(state.deck)) actions.emplace_back(Build{landmark});
        actions.emplace_back(Pass{});
        break;
    case Phase::over: break;
    }
}

std::optional<Refusal> Town::refusal(const State& state, Seat seat, const Action& action) {
    if (!is_asked(state, seat)) return Refusal::not_your_turn;
    if (state.phase == Phase::roll && !std::holds_alternative<Roll>(action)) return Refusal::roll_first;
    return std::visit(Referee{state}, action);
}

}  // namespace hanpan::town
