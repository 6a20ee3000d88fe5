#include "engine/town/advice.hpp"

#include <algorithm>

#include "engine/core/search.hpp"
#include "engine/town/forecast.hpp"
#include "engine/town/judge.hpp"

namespace hanpan::town {
namespace {

/// Less than this is not worth a sentence, and would be shown as no difference.
constexpr double least_gain = 0.1;
constexpr Reason no_plain_reason{Motive::best_chance};

/// What a round brings the seat, if everyone has a few coins to be taken.
double round_income(State state, Seat seat, bool on_two_dice = false) {
    for (Player& player : state.players) player.coins = std::max(player.coins, Coins{5});
    double income = 0;
    for (const Seat thrower : state.players.seats()) {
        const Odds odds(state, thrower);
        const Player& player = state.players[thrower];
        const bool throws_two = on_two_dice && player.has(Landmark::station);
        income += (throws_two ? odds.throwing(2, player.has(Landmark::tower)) : odds.turn())[seat];
    }
    return income;
}

double gain_from(const State& state, Seat seat, Card card, bool on_two_dice = false) {
    State after = state;
    ++after.players[seat].cards[card];
    return round_income(after, seat, on_two_dice) - round_income(state, seat, on_two_dice);
}

bool counts(const CardFace& face, Card card) {
    const std::optional<Kind> kind = face_of(card).kind;
    return !face.is_purple() && (face.per_card == card || (kind && face.per.contains(*kind)));
}

/// Finds what speaks for each action of the thrower.
struct Explainer {
    const State& state;
    Seat seat = state.turn;
    const Player& me = state.thrower();

    Reason operator()(Roll roll) const { return of_throw(roll); }
    Reason operator()(Reroll reroll) const { return of_throw(reroll); }
    Reason operator()(Keep keep) const { return of_throw(keep); }
    Reason operator()(Add add) const { return of_throw(add); }
    Reason operator()(Decline) const { return no_plain_reason; }

    Reason operator()(Take take) const {
        const auto haul = [&](Seat rival) { return std::min(state.players[rival].coins, face_of(Card::studio).coins); };
        const Chances chances = Town::chances(state);
        const Seat leader = std::ranges::max(state.rivals(), {}, [&](Seat rival) { return chances[rival]; });
        const double coins = haul(take.from).count();
        if (coins == 0) return no_plain_reason;
        if (take.from == leader) return {.motive = Motive::slows_leader, .figure = coins, .rival = leader};
        const bool is_most = haul(std::ranges::max(state.rivals(), {}, haul)) == haul(take.from);
        return is_most ? Reason{Motive::takes_most, coins} : no_plain_reason;
    }

    Reason operator()(Swap swap) const {
        State after = state;
        after.swap_cards(swap.give, swap.with, swap.take);
        return earning(after).value_or(no_plain_reason);
    }

    Reason operator()(Buy buy) const {
        const double now = gain_from(state, seat, buy.card);
        const double enough = std::max(least_gain, now * 2);
        for (const Seat rival : state.rivals()) {
            const double theirs = gain_from(state, rival, buy.card);
            if (state.supply[buy.card] <= 2 && theirs >= enough * 2) {
                return {.motive = Motive::denies, .figure = theirs, .rival = rival};
            }
        }
        if (const auto later = earning_later(buy.card); later && later->figure >= enough) return *later;
        if (now >= least_gain) return {Motive::earns, now};
        for (const Card other : cards_in(state.deck)) {
            if (!counts(face_of(other), buy.card) || (!me.has(other) && state.supply[other] == 0)) continue;
            return {.motive = Motive::feeds, .figure = 1.0 * face_of(other).coins.count(), .subject = other};
        }
        return no_plain_reason;
    }

    Reason operator()(Build build) const {
        State after = state;
        after.thrower().landmarks.insert(build.landmark);
        const auto left = std::ranges::count_if(landmarks_in(state.deck),
                                                [&](Landmark landmark) { return !after.thrower().has(landmark); });
        if (left == 0) return {Motive::wins};
        if (const auto earns = earning(after)) return *earns;
        const bool is_closing = me.coins * 2 >= cost_to_finish(me, state.deck);
        if (build.landmark <= Landmark::station && !is_closing && left > 2) return {Motive::opens};
        return {Motive::nears_end, static_cast<double>(left)};
    }

    Reason operator()(Pass) const {
        if (me.has(Landmark::airfield)) return {Motive::fares, airfield_pays.count()};
        for (const Landmark landmark : landmarks_in(state.deck)) {
            const double lacking = (cost_of(landmark) - me.coins).count();
            if (!me.has(landmark) && lacking > 0)
                return {.motive = Motive::saves, .figure = lacking, .subject = landmark};
        }
        return no_plain_reason;
    }

    std::optional<Reason> earning(const State& after) const {
        for (const bool on_two_dice : {false, true}) {
            const double gain = round_income(after, seat, on_two_dice) - round_income(state, seat, on_two_dice);
            if (gain >= least_gain) return Reason{on_two_dice ? Motive::earns_on_two : Motive::earns, gain};
        }
        return std::nullopt;
    }

    std::optional<Reason> earning_later(Card card) const {
        const bool is_high = face_of(card).on[0] > pips && face_of(card).colour != Colour::red;
        State ready = state;
        std::optional<Landmark> missing;
        for (const auto needed : {is_high ? std::optional{Landmark::station} : std::nullopt, face_of(card).needs}) {
            if (!needed || me.has(*needed)) continue;
            ready.thrower().landmarks.insert(*needed);
            missing = needed;
        }
        const double gain = gain_from(ready, seat, card, is_high);
        if (missing) return Reason{.motive = Motive::earns_with, .figure = gain, .subject = *missing};
        return is_high ? std::optional{Reason{Motive::earns_on_two, gain}} : std::nullopt;
    }

    Reason of_throw(const Action& chosen) const {
        const Odds odds(state, seat);
        const auto mine = [&](const Action& action) { return odds.of(state, action)[seat]; };
        const auto theirs = [&](const Action& action) {
            const Prospect prospect = odds.of(state, action);
            double sum = 0;
            for (const Seat rival : state.rivals()) sum += prospect[rival];
            return sum;
        };
        std::vector<Action> others = legal_actions<Town>(state, seat);
        std::erase(others, chosen);
        const Action next_best = std::ranges::max(others, {}, mine);
        if (mine(chosen) >= mine(next_best) + least_gain) return {Motive::pays_more, mine(chosen), mine(next_best)};
        if (theirs(chosen) <= theirs(next_best) - least_gain) {
            return {Motive::spares_rivals, theirs(chosen), theirs(next_best)};
        }
        return no_plain_reason;
    }
};

}  // namespace

Reason reason_for(const State& view, const Action& action) {
    if (legal_actions<Town>(view, view.turn).size() == 1) return {Motive::only_choice};
    return std::visit(Explainer{view}, action);
}

Advice advise(const State& view) {
    const Judge judge = Judge::of(view);
    Search search(judge);
    const Action action = search.choose(view, search_budget);
    return {action, reason_for(view, action), search.chances_after(view, action)[view.turn]};
}

}  // namespace hanpan::town
