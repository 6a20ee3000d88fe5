#include "engine/marble/referee.hpp"

#include "engine/marble/marble.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {
namespace {

constexpr int least_winning_face = 4;

}  // namespace

void Referee::play(const Action& action) {
    const Estates before = state_.estates;
    std::visit([this](auto chosen) { this->carry_out(chosen); }, action);
    if (state_.phase != Phase::over && state_.estates != before) warn_of_threats_since(before);
}

void Referee::carry_out(Roll) {
    Rolled rolled{{state_.turn, Throw::of(2, dice_)}};
    rolled.to = here().after(rolled.dice.total());
    if (state_.mover().is_stranded()) return throw_on_island(rolled);

    state_.doubles = rolled.dice.is_double() ? state_.doubles + 1 : 0;
    if (state_.doubles == doubles_to_island) {
        rolled.to.reset();
        events_.emplace_back(rolled);
        return send_to_island();
    }
    events_.emplace_back(rolled);
    advance_to(*rolled.to);
}

void Referee::throw_on_island(Rolled rolled) {
    const bool is_double = rolled.dice.is_double();
    if (!is_double) rolled.to.reset();
    events_.emplace_back(rolled);
    if (is_double) {
        events_.emplace_back(OnIsland{state_.turn, IslandNews::doubles});
        return advance_to(*rolled.to);
    }
    const bool was_last = --state_.mover().island_throws == 0;
    events_.emplace_back(OnIsland{state_.turn, was_last ? IslandNews::served : IslandNews::stays});
    end_turn();
}

void Referee::carry_out(Travel travel) {
    pay(state_.turn, bank, board().portal_fare, Why::portal);
    advance_to(travel.tile, Gait::flight);
}

void Referee::carry_out(Ferry) {
    pay(state_.turn, bank, board().ferry_fare, Why::ferry);
    state_.mover().island_throws = 0;
}

void Referee::carry_out(Use use) {
    give_up(state_.turn, use.card);
    if (use.card == Card::waiver) return offer_takeover();
    state_.mover().island_throws = 0;
}

void Referee::carry_out(Stake stake) {
    pay(state_.turn, bank, stake.coins, Why::stake);
    const std::uint8_t die = Throw::of(1, dice_)[0];
    const bool won = die >= least_winning_face;
    events_.emplace_back(Wagered{state_.turn, die, stake.coins, won});
    if (won) pay(bank, state_.turn, stake.coins * 2, Why::winnings);
    finish_move();
}

void Referee::carry_out(Pass) {
    if (state_.phase == Phase::waiver) return charge_toll();
    if (state_.phase == Phase::cover) return collect_debts(false);
    finish_move();
}

void Referee::go_to(Tile tile, Gait gait) {
    events_.emplace_back(Moved{state_.turn, here(), tile, gait});
    state_.mover().tile = tile;
    state_.mover().island_throws = throws_on_island;
}

void Referee::advance_to(Tile tile, Gait gait) {
    const bool reaches_start = tile < here();
    go_to(tile, gait);
    if (reaches_start) {
        state_.mover().lapped = true;
        pay(bank, state_.turn, board().wage, Why::wage);
    }
    land();
}

void Referee::send_to_island() {
    go_to(island_tile, Gait::flight);
    land();
}

void Referee::land() {
    switch (board()[here()].kind) {
    case Kind::town:
    case Kind::wonder: return land_on_estate();
    case Kind::start: return offer_raise();
    case Kind::festival: return offer_festival();
    case Kind::shrine: return offer(Phase::shrine, Stake{board().stake_step});
    case Kind::tax: return charge(bank, tax(state_, state_.turn), Why::tax);
    case Kind::fate: return draw_fate();
    case Kind::portal: return end_turn();
    case Kind::island: events_.emplace_back(OnIsland{state_.turn, IslandNews::stranded}); return end_turn();
    }
}

bool Referee::is_allowed(const Action& action) const {
    return !Marble::refusal(state_, state_.turn, action);
}

/// A question whose only answer would be to pass is never put.
void Referee::offer(Phase phase, const Action& cheapest) {
    state_.phase = phase;
    if (!is_allowed(cheapest)) finish_move();
}

void Referee::finish_move() {
    state_.attack.reset();
    state_.phase = Phase::roll;
    if (state_.doubles == 0) end_turn();
}

void Referee::end_turn() {
    state_.doubles = 0;
    state_.phase = Phase::roll;
    Seat next = state_.turn;
    do {
        next = next.next(state_.players.count());
        if (next != state_.first) continue;
        if (state_.round == state_.rounds) {
            state_.phase = Phase::over;
            return;
        }
        events_.emplace_back(RoundBegan{++state_.round, state_.rounds});
    } while (state_.players[next].bankrupt);
    state_.turn = next;
}

bool Referee::ends_game() {
    if (!victory(state_)) return false;
    state_.phase = Phase::over;
    state_.debts.clear();
    return true;
}

}  // namespace hanpan::marble
