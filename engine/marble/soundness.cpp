#include <algorithm>

#include "engine/marble/marble.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {
namespace {

bool is_solvent(const State& state, Seat seat) {
    return state.players.has(seat) && !state.players[seat].bankrupt;
}

bool are_players_sound(const State& state) {
    const int seats = state.players.count();
    if (seats < 2 || (state.teams && seats != most_players)) return false;
    if (!state.players.has(state.turn) || !state.players.has(state.first)) return false;
    const auto is_sound = [](const Player& player) {
        return player.coins >= Coins{} && std::ranges::none_of(every<Card>, [&](Card card) {
                   return player.cards.contains(card) && face_of(card).fortune != Fortune::keep;
               });
    };
    return std::ranges::all_of(state.players, is_sound) && !std::ranges::all_of(state.players, &Player::bankrupt);
}

bool are_estates_sound(const State& state) {
    for (const Tile tile : state.estates.taken()) {
        if (!board().for_sale.contains(tile) || !is_solvent(state, *state.estates.owner(tile))) return false;
        if (board().wonders.contains(tile) && state.estates.level(tile) != Building::land) return false;
    }
    return !state.festival || state.estates.taken().contains(*state.festival);
}

bool are_debts_sound(const State& state) {
    const bool is_collecting = state.phase == Phase::cover || state.phase == Phase::sell;
    if (state.debts.empty() == is_collecting) return false;
    return std::ranges::all_of(state.debts, [&](const Debt& debt) {
        return debt.coins > Coins{} && is_solvent(state, debt.debtor) && debt.creditor != debt.debtor &&
               (!debt.creditor || is_solvent(state, *debt.creditor));
    });
}

/// Whether what the question speaks of is there.
bool is_question_sound(const State& state) {
    const Tile here = state.mover().tile;
    const TileSet own = state.estates.of(state.turn);
    switch (state.phase) {
    case Phase::build: return (own | (board().for_sale - state.estates.taken())).contains(here);
    case Phase::keep: return own.contains(here) && state.estates.level(here) == Building::manor;
    case Phase::waiver: return state.rival_tiles(state.turn).contains(here);
    case Phase::takeover: return (state.rival_tiles(state.turn) - guarded_from(state, state.turn)).contains(here);
    case Phase::festival: return !own.empty();
    case Phase::attack: return state.attack && face_of(*state.attack).is_attack();
    case Phase::cover: return cover_sum(state) > Coins{};
    case Phase::sell: return shortfall(state) > Coins{} && !state.estates.of(state.asked()).empty();
    default: return true;
    }
}

}  // namespace

bool Marble::is_sound(const State& state) {
    if (state.round < 1 || state.round > state.rounds) return false;
    if (!are_players_sound(state) || !are_estates_sound(state) || !are_debts_sound(state)) return false;
    return is_question_sound(state) && (is_solvent(state, state.turn) || victory(state));
}

}  // namespace hanpan::marble
