#include <algorithm>
#include <cstdlib>
#include <limits>

#include "engine/marble/judge.hpp"
#include "engine/marble/marble.hpp"
#include "engine/marble/prospects.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {
namespace {

constexpr int impulse_percent = 45;
constexpr int free_tiles_worth_a_fare = 5;

struct Plan {
    Action action;
    double value = std::numeric_limits<double>::lowest();
};

Plan best_of(const State& state, Seat seat, auto&& value_of) {
    Plan best;
    for (const Action& action : legal_actions<Marble>(state, seat)) {
        if (const double value = value_of(action); value > best.value) best = {action, value};
    }
    return best;
}

/// For an action that throws no die and draws no card.
State after(State state, Seat seat, const Action& action) {
    thread_local Events unheard;
    unheard.clear();
    SeededDice unused(0);
    Marble::apply(state, seat, action, unused, unheard);
    return state;
}

/// The seat's prospects once it has made the best of the rest of its move.
double value_of(const State& state, Seat seat, const Action& action) {
    State next = after(state, seat, action);
    next.round = state.round;  // Positions compare only within one round.
    constexpr EnumSet<Phase> follow_ups{Phase::build,    Phase::keep,  Phase::waiver,
                                        Phase::takeover, Phase::start, Phase::festival};
    if (!follow_ups.contains(next.phase)) return prospects(next, seat);
    return best_of(next, seat, [&](const Action& then) { return value_of(next, seat, then); }).value;
}

/// Travels if the best tile, less the fare, beats what a throw brings on average.
Action choose_at_portal(const State& state, Seat seat) {
    if (state.mover().coins < board().portal_fare) return Roll{};
    const double fare = board().portal_fare.count();
    Plan best;
    double throwing = fare;
    for (const Tile tile : every_tile - TileSet{portal_tile}) {
        const bool is_fate = board()[tile].kind == Kind::fate;
        const double value = is_fate ? prospects(state, seat) - fare : value_of(state, seat, Travel{tile});
        if (value > best.value) best = {Travel{tile}, value};
        const int throws_leading_there = std::max(0, 6 - std::abs(portal_tile.steps_to(tile) - 7));
        throwing += value * throws_leading_there / 36;
    }
    return best.value > throwing ? best.action : Roll{};
}

/// The Island is a loss while there is land to buy, and a shelter once there are only tolls to pay.
Action choose_on_island(const State& state, Seat seat) {
    const TileSet free = board().for_sale - state.estates.taken();
    const bool could_win = !(winning_tiles(state, seat) - guarded_from(state, seat)).empty();
    const bool has_means = state.mover().coins >= board().ferry_fare + board().wage;
    if (!has_means || (free.size() < free_tiles_worth_a_fare && !could_win)) return Roll{};
    if (state.mover().cards.contains(Card::escape)) return Use{Card::escape};
    return Ferry{};
}

/// The odds are even, so a stake helps only someone who is behind and can spare it.
Action choose_at_shrine(const State& state, Seat seat) {
    const bool is_behind = std::ranges::any_of(state.players.seats(), [&](Seat other) {
        return team_worth(state, other) > team_worth(state, seat) + board().wage;
    });
    if (is_behind && state.mover().coins >= board().wage * 3) return Stake{board().wage};
    return Pass{};
}

/// Plans to sell the tiles that lose least for each coin that they take off the debt. It begins with the last of them,
/// which may make the others needless.
Action choose_sale(const State& state, Seat seat) {
    const double now = prospects(state, seat);
    const auto gain_per_coin = [&](const Action& action) {
        const Tile tile = std::get<Sell>(action).tile;
        State without = state;
        without.estates.free(tile);
        const Coins useful = std::min(sale_price(state, tile), shortfall(state));
        without.players[seat].coins += sale_price(state, tile) - useful;
        return (prospects(without, seat) - now) / useful.count();
    };
    const Action cheapest = best_of(state, seat, gain_per_coin).action;
    const bool is_enough = sale_price(state, std::get<Sell>(cheapest).tile) >= shortfall(state);
    return is_enough ? cheapest : choose_sale(after(state, seat, cheapest), seat);
}

Action choose_sensibly(const State& state, Seat seat) {
    switch (state.phase) {
    case Phase::roll:
        if (state.mover().is_stranded()) return choose_on_island(state, seat);
        return state.mover().tile == portal_tile ? choose_at_portal(state, seat) : Roll{};
    case Phase::shrine: return choose_at_shrine(state, seat);
    case Phase::sell: return choose_sale(state, seat);
    case Phase::cover: return Cover{};
    default: return best_of(state, seat, [&](const Action& action) { return value_of(state, seat, action); }).action;
    }
}

/// A beginner's habits: forgetting the Portal, building timidly, shying from takeovers, staking the most.
Action choose_on_impulse(const State& state, Seat seat, Dice& whim) {
    const std::vector<Action> legal = legal_actions<Marble>(state, seat);
    switch (state.phase) {
    case Phase::roll:
    case Phase::build:
    case Phase::waiver: return legal.front();
    case Phase::takeover: return Pass{};
    case Phase::shrine: return legal[legal.size() > 1 ? legal.size() - 2 : 0];
    default: return whim.one_of(legal);
    }
}

}  // namespace

Action Marble::choose(const State& state, Seat seat, Level level, Dice& whim) {
    if (level == Level::hard) return searched_choice(state, whim);
    if (level == Level::easy && whim.chance(impulse_percent)) return choose_on_impulse(state, seat, whim);
    return choose_sensibly(state, seat);
}

}  // namespace hanpan::marble
