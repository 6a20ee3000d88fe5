#include "engine/marble/advice.hpp"

#include <algorithm>

#include "engine/core/odds.hpp"
#include "engine/core/search.hpp"
#include "engine/marble/judge.hpp"
#include "engine/marble/sums.hpp"
#include "engine/marble/victory.hpp"

namespace hanpan::marble {
namespace {

constexpr Reason no_plain_reason{Motive::best_chance};

Reason with_sum(Motive motive, Coins coins, Tile subject = {}, Seat rival = {}) {
    return {.motive = motive, .figure = 1.0 * coins.count(), .subject = subject, .rival = rival};
}

TileSet open_wins(const State& state, Seat seat) {
    return winning_tiles(state, seat) - guarded_from(state, seat);
}

/// Where the action leads, with the best made of the questions that follow it on the same tile.
State at_end_of_move(State state, Action action) {
    constexpr EnumSet<Phase> follow_ups{Phase::build,    Phase::keep,  Phase::waiver,
                                        Phase::takeover, Phase::start, Phase::festival};
    const Judge judge = Judge::usual();
    SeededDice unused(0);
    Events unheard;
    while (true) {
        Marble::apply(state, state.asked(), action, unused, unheard);
        if (!follow_ups.contains(state.phase)) return state;
        action = Search(judge).glance(state);
    }
}

/// Finds what speaks for each action of the seat that is asked.
struct Explainer {
    const State& state;
    Seat seat = state.asked();
    const Player& me = state.players[seat];

    Reason operator()(Build build) const { return of_change(build); }
    Reason operator()(TakeOver take_over) const { return of_change(take_over); }
    Reason operator()(Raise raise) const { return of_change(raise); }
    Reason operator()(Host host) const { return of_change(host); }
    Reason operator()(Attack attack) const { return of_change(attack); }
    Reason operator()(Ferry) const { return of_leaving_island(); }
    Reason operator()(Cover) const { return with_sum(Motive::spares_partner, cover_sum(state)); }

    Reason operator()(Travel travel) const {
        if (board()[travel.tile].kind == Kind::fate) return no_plain_reason;
        const Reason reason = of_change(travel);
        const bool earns_wage = reason.motive == Motive::best_chance && travel.tile < me.tile;
        return earns_wage ? with_sum(Motive::wage, board().wage) : reason;
    }

    Reason operator()(Roll) const {
        if (!me.is_stranded()) return with_sum(Motive::saves, board().portal_fare);
        double tolls = 0;
        for (const Tile tile : state.rival_tiles(seat)) {
            tolls += chance_to_throw(me.tile.steps_to(tile)) * toll(state, tile).count();
        }
        if (tolls * 2 >= board().ferry_fare.count()) return {Motive::shelters, tolls};
        return me.cards.contains(Card::escape) ? no_plain_reason : with_sum(Motive::saves, board().ferry_fare);
    }

    Reason operator()(Use use) const {
        return use.card == Card::waiver ? with_sum(Motive::saves, toll(state, me.tile)) : of_leaving_island();
    }

    Reason operator()(Stake) const {
        const auto is_ahead = [&](Seat other) { return team_worth(state, other) > team_worth(state, seat); };
        return std::ranges::any_of(state.players.seats(), is_ahead) ? Reason{Motive::gambles} : no_plain_reason;
    }

    Reason operator()(Sell sell) const {
        return {Motive::raises_cash, 1.0 * sale_price(state, sell.tile).count(), 1.0 * toll(state, sell.tile).count()};
    }

    Reason operator()(Pass) const {
        if (state.phase == Phase::shrine) return {Motive::even_odds};
        Tile dearest;
        Coins most;
        for (const Tile tile : state.rival_tiles(seat)) {
            if (toll(state, tile) <= most) continue;
            dearest = tile;
            most = toll(state, tile);
        }
        if (state.phase == Phase::waiver && most > toll(state, me.tile))
            return with_sum(Motive::keeps_waiver, most, dearest);
        const std::optional<Coins> price = least_price();
        return price && me.coins - *price < most ? with_sum(Motive::keeps_reserve, most, dearest) : no_plain_reason;
    }

    /// Of what is on offer at the tile that the player stands on.
    std::optional<Coins> least_price() const {
        if (state.phase == Phase::takeover) return takeover_price(state, me.tile);
        if (state.phase != Phase::build && state.phase != Phase::keep) return std::nullopt;
        return cost_to_build(state, me.tile, above(state.estates.level(me.tile)));
    }

    Reason of_leaving_island() const {
        if (const TileSet wins = open_wins(state, seat); !wins.empty()) {
            return {.motive = Motive::nears_win, .subject = wins.first()};
        }
        const int free = (board().for_sale - state.estates.taken()).size();
        return free > 0 ? Reason{Motive::land_is_free, 1.0 * free} : no_plain_reason;
    }

    /// The weightiest thing that the action changes on the board.
    Reason of_change(const Action& action) const {
        const State after = at_end_of_move(state, action);
        if (const auto won = victory(after); won && won->winners.contains(seat)) return {Motive::wins};
        if (const auto reason = against_threats(after)) return *reason;
        if (const TileSet wins = open_wins(after, seat) - open_wins(state, seat); !wins.empty()) {
            return {.motive = Motive::nears_win, .subject = wins.first()};
        }
        for (const Tile tile : after.estates.of(seat)) {
            if (const auto reason = of_own(tile, after)) return *reason;
        }
        if (const auto* attack = std::get_if<Attack>(&action);
            attack && toll(after, attack->tile) < toll(state, attack->tile)) {
            Reason reason = with_sum(Motive::cuts_toll, toll(after, attack->tile), attack->tile,
                                     *state.estates.owner(attack->tile));
            reason.instead = toll(state, attack->tile).count();
            return reason;
        }
        return no_plain_reason;
    }

    std::optional<Reason> against_threats(const State& after) const {
        for (const Seat rival : state.players.seats()) {
            if (!state.are_rivals(seat, rival) || state.players[rival].bankrupt) continue;
            for (const Tile tile : open_wins(state, rival)) {
                if (!open_wins(after, rival).contains(tile)) return with_sum(Motive::blocks_win, {}, tile, rival);
                const Coins price = price_to_get(after, tile);
                if (price > price_to_get(state, tile)) return with_sum(Motive::hinders_win, price, tile, rival);
            }
        }
        return std::nullopt;
    }

    std::optional<Reason> of_own(Tile tile, const State& after) const {
        const TileSet team = after.team_tiles(seat);
        if (!state.estates.of(seat).contains(tile)) {
            const std::optional<int> region = board()[tile].region;
            if (region && team.contains(board().regions[*region])) return Reason{Motive::completes_region};
            const int wonders = (team & board().wonders).size();
            if (!region && wonders > 1) return Reason{Motive::adds_wonder, 1.0 * wonders};
        } else if (after.estates.level(tile) == state.estates.level(tile)) {
            if (after.festival != tile || state.festival == tile) return std::nullopt;
        } else if (after.estates.level(tile) == Building::keep) {
            return with_sum(Motive::secures, toll(after, tile), tile);
        }
        return with_sum(Motive::charges, toll(after, tile), tile);
    }
};

}  // namespace

Reason reason_for(const State& view, const Action& action) {
    if (legal_actions<Marble>(view, view.asked()).size() == 1) return {Motive::only_choice};
    return std::visit(Explainer{view}, action);
}

Advice advise(const State& view) {
    const Judge judge = Judge::usual();
    Search search(judge);
    const Action action = search.choose(view, search_budget);
    const float share = search.chances_after(view, action)[view.asked()];
    return {action, reason_for(view, action), view.teams ? 2 * share : share};
}

}  // namespace hanpan::marble
