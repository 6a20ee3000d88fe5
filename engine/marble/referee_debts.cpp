#include <algorithm>

#include "engine/marble/referee.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {

/// The one place where coins move.
void Referee::pay(Purse from, Purse to, Coins coins, Why why) {
    if (coins == Coins{}) return;
    if (from) state_.players[*from].coins -= coins;
    if (to) state_.players[*to].coins += coins;
    events_.emplace_back(Paid{{from, to, coins}, why, why == Why::toll ? std::optional{here()} : std::nullopt});
}

void Referee::charge(Purse creditor, Coins coins, Why why) {
    state_.debts.push_back({state_.turn, creditor, why, coins});
    collect_debts();
}

void Referee::collect_debts(bool may_ask_partner) {
    for (; !state_.debts.empty(); may_ask_partner = true) {
        const Debt debt = state_.debts[0];
        if (shortfall(state_) <= Coins{}) {
            pay(debt.debtor, debt.creditor, debt.coins, debt.why);
            std::shift_left(state_.debts.begin(), state_.debts.end(), 1);
            state_.debts.resize(state_.debts.size() - 1);
            continue;
        }
        const Coins help = may_ask_partner ? cover_sum(state_) : Coins{};
        if (most_raisable(state_, debt.debtor) + help >= debt.coins) {
            state_.phase = help > Coins{} ? Phase::cover : Phase::sell;
            return;
        }
        go_bankrupt(debt);
        if (ends_game()) return;
    }
    if (state_.mover().bankrupt) return end_turn();
    offer_takeover();
}

void Referee::carry_out(Sell sell) {
    const Seat seller = state_.asked();
    const Coins price = sale_price(state_, sell.tile);
    release(sell.tile);
    events_.emplace_back(Sold{seller, sell.tile, price});
    pay(bank, seller, price, Why::sale);
    collect_debts(false);
}

void Referee::carry_out(Cover) {
    pay(state_.asked(), state_.debts[0].debtor, cover_sum(state_), Why::cover);
    collect_debts(false);
}

void Referee::go_bankrupt(const Debt& debt) {
    Player& player = state_.players[debt.debtor];
    pay(bank, debt.debtor, most_raisable(state_, debt.debtor) - player.coins, Why::sale);
    pay(debt.debtor, debt.creditor, player.coins, debt.why);
    for (const Tile tile : state_.estates.of(debt.debtor)) release(tile);
    player.bankrupt = true;
    player.cards = {};
    state_.debts.erase_if(
        [&](const Debt& other) { return other.debtor == debt.debtor || other.creditor == debt.debtor; });
    events_.emplace_back(WentBankrupt{debt.debtor});
}

}  // namespace hanpan::marble
