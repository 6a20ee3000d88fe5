#pragma once

#include "engine/core/dice.hpp"
#include "engine/marble/actions.hpp"
#include "engine/marble/events.hpp"

namespace hanpan::marble {

/// Carries out one legal action and all that follows from it, up to the next real choice.
///
/// Every path through it ends in exactly one of: a new `phase`, `finish_move`, `end_turn` or the end of the game.
class Referee {
public:
    Referee(State& state, Dice& dice, Events& events) : state_(state), dice_(dice), events_(events) {}

    void play(const Action& action);

private:
    // Throws, moves and turns: referee.cpp
    void carry_out(Roll);
    void carry_out(Travel travel);
    void carry_out(Ferry);
    void carry_out(Use use);
    void carry_out(Stake stake);
    void carry_out(Pass);
    void throw_on_island(Rolled rolled);
    void go_to(Tile tile, Gait gait);
    void advance_to(Tile tile, Gait gait = Gait::forward);
    void send_to_island();
    void land();
    void offer(Phase phase, const Action& cheapest);
    void finish_move();
    void end_turn();
    bool ends_game();

    // Towns, wonders and the festival: referee_estates.cpp
    void carry_out(Build build);
    void carry_out(Raise raise);
    void carry_out(TakeOver);
    void carry_out(Host host);
    void land_on_estate();
    void charge_toll();
    void offer_building();
    void offer_takeover();
    void offer_raise();
    void offer_festival();
    void build_up(Tile tile, Building level);
    void take_over(Tile tile);
    void release(Tile tile);
    void warn_of_threats_since(const Estates& before);

    // Fate: referee_fate.cpp
    void carry_out(Attack attack);
    void draw_fate();
    void follow(Card card);
    void fly_to_next_free(TileSet tiles);
    void grant_land(int most);
    void settle_with_rivals(const CardFace& face);
    void offer_attack(Card card);
    void give_up(Seat seat, Card card);

    // Payments, debts and bankruptcy: referee_debts.cpp
    void carry_out(Sell sell);
    void carry_out(Cover);
    void pay(Purse from, Purse to, Coins coins, Why why);
    void charge(Purse creditor, Coins coins, Why why);
    void collect_debts(bool may_ask_partner = true);
    void go_bankrupt(const Debt& debt);

    /// Puts the question if any of the tiles can be chosen for it.
    template <class OnTile>
    void offer_any(Phase phase, TileSet tiles) {
        state_.phase = phase;
        for (const Tile tile : tiles) {
            if (is_allowed(OnTile{tile})) return;
        }
        finish_move();
    }
    bool is_allowed(const Action& action) const;

    Tile here() const { return state_.mover().tile; }

    State& state_;
    Dice& dice_;
    Events& events_;
};

/// A full deck.
EnumSet<Card> cards_not_held(const State& state);

}  // namespace hanpan::marble
