#include <algorithm>

#include "engine/core/rules_of.hpp"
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

/// Some of the cards, sifted without a branch: which they are is past any processor's guessing.
class Sifted {
public:
    Sifted(const Cards& copies, auto&& is_wanted) {
        for (const Card card : every<Card>) {
            cards_[count_] = card;
            count_ += static_cast<int>(copies[card] > 0) & static_cast<int>(is_wanted(card));
        }
    }

    const Card* begin() const { return cards_.data(); }
    const Card* end() const { return begin() + count_; }

private:
    std::array<Card, count_of<Card>> cards_{};
    std::size_t count_ = 0;
};

void list_swaps(const State& state, std::vector<Action>& actions) {
    const auto can_change_hands = [](Card card) { return !face_of(card).is_purple(); };
    std::vector<std::pair<Seat, Sifted>> offers;
    offers.reserve(most_players);
    for (const Seat rival : state.rivals())
        offers.emplace_back(rival, Sifted(state.players[rival].cards, can_change_hands));
    for (const Card give : Sifted(state.thrower().cards, can_change_hands)) {
        for (const auto& [rival, cards] : offers) {
            for (const Card take : cards) actions.emplace_back(Swap{give, rival, take});
        }
    }
}

/// Leaves out what is too dear, since refusing it card by card would take half the time of a game.
void list_purchases(const State& state, std::vector<Action>& actions) {
    const Player& player = state.thrower();
    const auto is_within_means = [&faces = box().cards, coins = player.coins](Card card) {
        return faces[card].cost <= coins;
    };
    for (const Card card : Sifted(state.supply, is_within_means)) actions.emplace_back(Buy{card});
    for (const Landmark landmark : landmarks_in(state.deck)) {
        if (cost_of(landmark) <= player.coins && !player.has(landmark)) actions.emplace_back(Build{landmark});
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
    case Phase::roll:
        actions.emplace_back(Roll{1});
        if (state.thrower().has(Landmark::station)) actions.emplace_back(Roll{2});
        break;
    case Phase::settle: actions.insert(actions.end(), {Keep{}, Add{}, Reroll{{1}}, Reroll{{2}}}); break;
    case Phase::studio:
        for (const Seat rival : state.rivals()) actions.emplace_back(Take{rival});
        break;
    case Phase::exchange:
        list_swaps(state, actions);
        actions.emplace_back(Decline{});
        break;
    case Phase::buy:
        list_purchases(state, actions);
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

// Here, so that the list of legal actions is compiled together with the refusals.
const Rules& rules() {
    static const RulesOf<Town> instance;
    return instance;
}

}  // namespace hanpan::town
