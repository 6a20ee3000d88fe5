#include "engine/town/income.hpp"

#include <algorithm>

namespace hanpan::town {
namespace {

int counted_by(const CardFace& face, const Player& town) {
    if (!face.counts()) return 1;
    if (face.per_card) return town.cards[*face.per_card];
    int count = 0;
    for (const Card card : every<Card>) {
        const std::optional<Kind> kind = face_of(card).kind;
        if (kind && face.per.contains(*kind)) count += town.cards[card];
    }
    return count;
}

Claim purple_claim_of(Card card, const Player& rival) {
    const CardFace& face = face_of(card);
    if (face.power == Power::halve)
        return {.card = card, .each = rival.coins < face.coins ? Coins{0} : rival.coins / 2};
    return {.card = card, .counted = counted_by(face, rival), .each = face.coins};
}

/// A payer gives what they have, and the rest is forgiven.
void collect(State& state, Purse from, Seat to, const Claim& claim, Events& events) {
    const Coins coins = from ? std::min(claim.sum(), state.players[*from].coins) : claim.sum();
    if (coins > Coins{0}) pay(state, {{from, to, coins}, Why::card, claim}, events);
    if (coins < claim.sum()) events.emplace_back(Forgiven{*from, to, claim.sum() - coins, claim.card});
}

void pay_red_cards(State& state, int total, Events& events) {
    const std::span<const Card> cards = cards_on(total);
    const auto is_red = [](Card card) { return face_of(card).colour == Colour::red; };
    const std::span reds(cards.begin(), std::ranges::find_if_not(cards, is_red));
    if (reds.empty()) return;
    for (const Seat owner : state.rivals()) {
        for (const Card card : reds) {
            if (!works(card, state.players[owner])) continue;
            collect(state, state.turn, owner, claim_of(card, state.players[owner]), events);
        }
    }
}

void pay_blue_card(State& state, Card card, Dice& dice, Events& events) {
    Throw haul;
    Seat owner = state.turn;
    for (int i = 0; i < state.players.count(); ++i, owner = owner.next(state.players.count())) {
        if (!works(card, state.players[owner])) continue;
        Claim claim = claim_of(card, state.players[owner]);
        if (face_of(card).power == Power::trawl) {
            if (haul.empty()) {
                haul = Throw::of(2, dice);
                events.emplace_back(Trawled{{state.turn, haul}});
            }
            claim.each = Coins{haul.total()};
        }
        collect(state, bank, owner, claim, events);
    }
}

void pay_purple_card(State& state, Card card, Events& events) {
    const Power power = face_of(card).power;
    if (power == Power::pick || power == Power::swap) return;
    for (const Seat rival : state.rivals()) {
        collect(state, rival, state.turn, purple_claim_of(card, state.players[rival]), events);
    }
}

}  // namespace

bool works(Card card, const Player& owner) {
    if (!owner.has(card)) return false;
    const std::optional<Landmark> needs = face_of(card).needs;
    return !needs || owner.has(*needs);
}

Claim claim_of(Card card, const Player& owner) {
    const CardFace& face = face_of(card);
    const bool is_raised = face.gains_from_arcade() && owner.has(Landmark::arcade);
    return {card, owner.cards[card], counted_by(face, owner), is_raised ? face.coins + arcade_adds : face.coins};
}

void pay(State& state, const Paid& paid, Events& events) {
    if (paid.from) state.players[*paid.from].coins -= paid.coins;
    if (paid.to) state.players[*paid.to].coins += paid.coins;
    events.emplace_back(paid);
}

[[gnu::flatten]] void pay_out(State& state, int total, Dice& dice, Events& events) {
    pay_red_cards(state, total, events);
    for (const Card card : cards_on(total)) {
        const Colour colour = face_of(card).colour;
        if (colour == Colour::blue) pay_blue_card(state, card, dice, events);
        if (!works(card, state.thrower())) continue;
        if (colour == Colour::green) collect(state, bank, state.turn, claim_of(card, state.thrower()), events);
        if (colour == Colour::purple) pay_purple_card(state, card, events);
    }
}

void pay_studio(State& state, Seat rival, Events& events) {
    collect(state, rival, state.turn, purple_claim_of(Card::studio, state.players[rival]), events);
}

}  // namespace hanpan::town
