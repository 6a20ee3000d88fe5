#include <algorithm>
#include <bit>
#include <cstring>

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

/// Some of the cards or landmarks, one bit each. They are picked without a branch, since no processor could guess them.
using Picked = std::uint32_t;

template <Named Kind>
Picked pick(auto&& is_wanted) {
    Picked bits = 0;
#pragma GCC unroll 32
    for (std::size_t i = 0; i < count_of<Kind>; ++i) bits |= Picked{is_wanted(static_cast<Kind>(i))} << i;
    return bits;
}

template <Named Kind>
void for_each(Picked bits, auto&& visit) {
    for (; bits != 0; bits &= bits - 1) visit(static_cast<Kind>(std::countr_zero(bits)));
}

/// Eight cards at a time: the sum sets the top bit of each byte that is not zero, and the product gathers those bits.
Picked cards_among(const Cards& copies) {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::uint64_t low_bits = 0x7f7f7f7f7f7f7f7f;
    Picked bits = 0;
#pragma GCC unroll 4
    for (std::size_t first = 0; first < count_of<Card>; first += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &copies.values[first], std::min<std::size_t>(8, count_of<Card> - first));
        const std::uint64_t top_bits = (((eight & low_bits) + low_bits) | eight) & ~low_bits;
        bits |= static_cast<Picked>(top_bits * 0x0002040810204081 >> 56) << first;
    }
    return bits;
}

Picked purples() {
    static const Picked cards = pick<Card>([](Card card) { return face_of(card).is_purple(); });
    return cards;
}

struct Affordable {
    Picked cards = 0;
    Picked landmarks = 0;
};

Affordable affordable_with(Coins coins) {
    // Nothing is dearer than the last landmark.
    static const std::vector<Affordable> by_coins = [] {
        std::vector<Affordable> sets;
        for (Coins sum; sum <= cost_of(every<Landmark>.back()); sum += Coins{1}) {
            const auto is_affordable = [&](auto thing) { return cost_of(thing) <= sum; };
            sets.push_back({pick<Card>(is_affordable), pick<Landmark>(is_affordable)});
        }
        return sets;
    }();
    return by_coins[std::min<std::size_t>(coins.count(), by_coins.size() - 1)];
}

void list_swaps(const State& state, std::vector<Action>& actions) {
    const Picked for_trade = ~purples();
    InlineVector<Swap, count_of<Card> * most_players> offers;
    for (const Seat rival : state.rivals()) {
        for_each<Card>(cards_among(state.players[rival].cards) & for_trade,
                       [&](Card take) { offers.push_back({{}, rival, take}); });
    }
    for_each<Card>(cards_among(state.thrower().cards) & for_trade, [&](Card give) {
        for (const Swap offer : offers) actions.emplace_back(Swap{give, offer.with, offer.take});
    });
}

/// Leaves out what is too dear, since refusing it card by card would take half the time of a game.
void list_purchases(const State& state, std::vector<Action>& actions) {
    const Player& player = state.thrower();
    const Affordable affordable = affordable_with(player.coins);
    const Picked unbuilt = pick<Landmark>([&faces = box().landmarks, &player, &state](Landmark landmark) {
        return static_cast<int>(faces[landmark].deck <= state.deck) > static_cast<int>(player.has(landmark));
    });
    const Picked on_sale = cards_among(state.supply) & ~(purples() & cards_among(player.cards));
    for_each<Card>(affordable.cards & on_sale, [&](Card card) { actions.emplace_back(Buy{card}); });
    for_each<Landmark>(affordable.landmarks & unbuilt,
                       [&](Landmark landmark) { actions.emplace_back(Build{landmark}); });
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
    case Phase::settle:
        actions.emplace_back(Keep{});
        if (may_add(state)) actions.emplace_back(Add{});
        actions.emplace_back(Reroll{{1}});
        if (state.thrower().has(Landmark::station)) actions.emplace_back(Reroll{{2}});
        break;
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
