#include <algorithm>

#include "engine/town/income.hpp"
#include "engine/town/market.hpp"
#include "engine/town/town.hpp"

namespace hanpan::town {
namespace {

/// What the harbor deck gives a thrower who has nothing to buy with.
constexpr Coins relief{1};

/// Plays each action, and the turn on from it as far as the next question.
class Turn {
public:
    Turn(State& state, Dice& dice, Events& events) : state_(state), dice_(dice), events_(events) {}

    void operator()(Roll roll) { throw_dice(roll.dice); }

    void operator()(Reroll reroll) {
        state_.rerolled = true;
        throw_dice(reroll.dice);
    }

    void operator()(Add) {
        state_.added = true;
        events_.emplace_back(Added{{seat_}, state_.total()});
        let_cards_act();
    }

    void operator()(Keep) { let_cards_act(); }

    void operator()(Take take) {
        pay_studio(state_, take.from, events_);
        offer_exchange();
    }

    void operator()(Swap swap) {
        state_.swap_cards(swap.give, swap.with, swap.take);
        events_.emplace_back(Swapped{{seat_}, swap});
        offer_market();
    }

    void operator()(Decline) {
        events_.emplace_back(Declined{{seat_}});
        offer_market();
    }

    void operator()(Buy buy) {
        pay(state_, {{seat_, bank, cost_of(buy.card)}, Why::buy}, events_);
        hand_over(buy.card, state_.supply, player_.cards);
        events_.emplace_back(Bought{{seat_}, buy.card});
        end();
    }

    void operator()(Build build) {
        pay(state_, {{seat_, bank, cost_of(build.landmark)}, Why::build}, events_);
        player_.landmarks.insert(build.landmark);
        events_.emplace_back(Built{{seat_}, build.landmark});
        end();
    }

    void operator()(Pass) {
        events_.emplace_back(Passed{{seat_}});
        if (player_.has(Landmark::airfield)) pay(state_, {{bank, seat_, airfield_pays}, Why::airfield}, events_);
        end();
    }

private:
    void throw_dice(int count) {
        state_.dice = Throw::of(count, dice_);
        events_.emplace_back(Threw{{seat_, state_.dice}, state_.rerolled});
        state_.phase = Phase::settle;
        if (!may_reroll(state_) && !may_add(state_)) let_cards_act();
    }

    bool acts(Card card) const { return player_.has(card) && face_of(card).acts_on(state_.total()); }

    void let_cards_act() {
        pay_out(state_, state_.total(), dice_, events_);
        state_.phase = Phase::studio;
        if (!acts(Card::studio)) offer_exchange();
    }

    void offer_exchange() {
        state_.phase = Phase::exchange;
        if (!acts(Card::exchange)) offer_market();
    }

    void offer_market() {
        state_.phase = Phase::buy;
        if (state_.deck == Deck::harbor && player_.coins == Coins{0}) {
            pay(state_, {{bank, seat_, relief}, Why::relief}, events_);
        }
    }

    void end() {
        if (std::ranges::all_of(landmarks_in(state_.deck), [&](Landmark landmark) { return player_.has(landmark); })) {
            state_.phase = Phase::over;
            return;
        }
        if (had_fair_ && state_.dice.is_double()) {
            events_.emplace_back(WentAgain{{seat_}});
        } else {
            state_.turn = seat_.next(state_.players.count());
        }
        state_.phase = Phase::roll;
        state_.dice.clear();
        state_.rerolled = false;
        state_.added = false;
        refill_market(state_, dice_, events_);
    }

    State& state_;
    Dice& dice_;
    Events& events_;
    Seat seat_ = state_.turn;
    Player& player_ = state_.thrower();
    bool had_fair_ = player_.has(Landmark::fair);  ///< One that this action builds works from the next turn.
};

}  // namespace

[[gnu::flatten]] Effect Town::apply(State& state, Seat, const Action& action, Dice& dice, Events& events) {
    std::visit(Turn(state, dice, events), action);
    return Effect::settled;
}

std::optional<Outcome> Town::outcome(const State& state) {
    if (state.phase != Phase::over) return std::nullopt;
    return Outcome{.winners = {state.turn}};
}

}  // namespace hanpan::town
