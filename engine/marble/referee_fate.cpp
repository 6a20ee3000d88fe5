#include <algorithm>

#include "engine/marble/referee.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {
namespace {

int buildings_of(const State& state, Seat seat) {
    int count = 0;
    for (const Tile tile : state.estates.of(seat)) count += state.estates.level(tile) > Building::land;
    return count;
}

Building lowered(Building level, int steps) {
    return static_cast<Building>(std::max(static_cast<int>(level) - steps, static_cast<int>(Building::land)));
}

}  // namespace

EnumSet<Card> cards_not_held(const State& state) {
    EnumSet<Card> cards;
    for (const Card card : every<Card>) {
        const auto holds_it = [&](const Player& player) { return player.cards.contains(card); };
        if (std::ranges::none_of(state.players, holds_it)) cards.insert(card);
    }
    return cards;
}

void Referee::draw_fate() {
    if (state_.deck.empty()) state_.deck = cards_not_held(state_);
    int skipped = dice_.draw(state_.deck.size());
    const Card card =
        *std::ranges::find_if(every<Card>, [&](Card each) { return state_.deck.contains(each) && skipped-- == 0; });
    state_.deck.erase(card);
    events_.emplace_back(Drew{state_.turn, card});
    follow(card);
}

void Referee::follow(Card card) {
    const CardFace& face = face_of(card);
    const Seat seat = state_.turn;
    switch (face.fortune) {
    case Fortune::advance: return advance_to(face.tile, Gait::flight);
    case Fortune::maroon: return send_to_island();
    case Fortune::seek_wonder: return fly_to_next_free(board().wonders);
    case Fortune::seek_town: return fly_to_next_free(board().towns);
    case Fortune::join_festival: return state_.festival ? advance_to(*state_.festival, Gait::flight) : finish_move();
    case Fortune::step:
        if (face.steps > 0) return advance_to(here().after(face.steps));
        go_to(here().after(face.steps), Gait::back);
        return land();
    case Fortune::grant: return grant_land(face.steps);
    case Fortune::fine: return charge(bank, face.coins, Why::fate);
    case Fortune::fine_per_building: return charge(bank, face.coins * buildings_of(state_, seat), Why::fate);
    case Fortune::collect:
    case Fortune::treat: return settle_with_rivals(face);
    case Fortune::lower:
    case Fortune::seize:
    case Fortune::evict: return offer_attack(card);
    case Fortune::gift: pay(bank, seat, face.coins, Why::fate); break;
    case Fortune::gift_per_tile: pay(bank, seat, face.coins * state_.estates.of(seat).size(), Why::fate); break;
    case Fortune::keep: state_.mover().cards.insert(card); break;
    }
    finish_move();
}

void Referee::fly_to_next_free(TileSet tiles) {
    const TileSet free = tiles - state_.estates.taken();
    if (free.empty()) return finish_move();
    Tile next = here().after(1);
    while (!free.contains(next)) next = next.after(1);
    advance_to(next, Gait::flight);
}

void Referee::grant_land(int most) {
    for (const Tile tile : board().sides[here().side()] - state_.estates.taken()) {
        if (most-- == 0) break;
        state_.estates.give(tile, state_.turn, Building::land);
        events_.emplace_back(Built{state_.turn, tile});
    }
    if (!ends_game()) finish_move();
}

void Referee::settle_with_rivals(const CardFace& face) {
    const int seats = state_.players.count();
    const Seat seat = state_.turn;
    for (Seat rival = seat.next(seats); rival != seat; rival = rival.next(seats)) {
        if (state_.players[rival].bankrupt || !state_.are_rivals(seat, rival)) continue;
        const bool collects = face.fortune == Fortune::collect;
        state_.debts.push_back({collects ? rival : seat, collects ? seat : rival, Why::fate, face.coins});
    }
    collect_debts();
}

void Referee::offer_attack(Card card) {
    state_.attack = card;
    offer_any<Attack>(Phase::attack, state_.rival_tiles(state_.turn));
}

void Referee::carry_out(Attack attack) {
    const Card card = *state_.attack;
    const Seat owner = *state_.estates.owner(attack.tile);
    if (state_.players[owner].cards.contains(Card::ward)) {
        give_up(owner, Card::ward);
    } else if (face_of(card).fortune == Fortune::seize) {
        take_over(attack.tile);
        if (ends_game()) return;
    } else if (face_of(card).fortune == Fortune::evict) {
        events_.emplace_back(Struck{state_.turn, owner, attack.tile, card, Building::none});
        pay(bank, owner, sale_price(state_, attack.tile), Why::sale);
        release(attack.tile);
    } else {
        const Building left = lowered(state_.estates.level(attack.tile), face_of(card).steps);
        events_.emplace_back(Struck{state_.turn, owner, attack.tile, card, left});
        state_.estates.give(attack.tile, owner, left);
    }
    finish_move();
}

void Referee::give_up(Seat seat, Card card) {
    state_.players[seat].cards.erase(card);
    events_.emplace_back(Used{seat, card});
}

}  // namespace hanpan::marble
