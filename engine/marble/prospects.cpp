#include "engine/marble/prospects.hpp"

#include <algorithm>
#include <array>

#include "engine/marble/sums.hpp"
#include "engine/marble/victory.hpp"

namespace hanpan::marble {
namespace {

constexpr double decided = 20'000;
constexpr double ruin = 3'000;
constexpr double kept_card = 150;
constexpr double landings_per_turn = 1.2 / tile_count;
constexpr int rounds_foreseen = 10;
constexpr double turns_at_risk = 2.5;

/// Coins in hand up to this sum count extra, since they buy the next tile.
constexpr int working_coins = 600;
constexpr double working_premium = 0.25;

/// What it is worth to be so many tiles short of a win. A guarded tile counts as several.
constexpr std::array<double, 8> promise_by_distance{0, 2000, 1000, 480, 220, 90, 20, 0};
constexpr int guarded_distance = 3;
/// A rival's promise counts for less, since the others will block it too.
constexpr double wariness = 0.6;

double promise(const State& state, Seat seat) {
    const TileSet owned = state.team_tiles(seat);
    const TileSet guarded = guarded_from(state, seat);
    const auto distance = [&](TileSet group) {
        int tiles = 0;
        for (const Tile tile : group - owned) tiles += guarded.contains(tile) ? guarded_distance : 1;
        return tiles;
    };
    const auto promise_at = [](int tiles) {
        return promise_by_distance[std::min<std::size_t>(tiles, promise_by_distance.size() - 1)];
    };

    std::array<int, region_count> regions{};
    std::ranges::transform(board().regions, regions.begin(), distance);
    std::ranges::partial_sort(regions, regions.begin() + regions_to_win);
    double sum = promise_at(regions[0] + regions[1] + regions[2]) + promise_at(distance(board().wonders));
    for (const TileSet side : board().sides) sum += promise_at(distance(side));
    return sum;
}

/// Weighs one position for each seat in turn.
class Appraisal {
public:
    explicit Appraisal(const State& state)
        : state_(state), rounds_left_(std::min(state.rounds - state.round, rounds_foreseen)) {
        for (const Tile tile : state.estates.taken()) tolls_[tile.index()] = toll(state, tile).count();
    }

    double team_strength(Seat seat, double weight_of_promise) const {
        const double partner = state_.teams ? strength(state_.partner(seat)) : 0;
        return strength(seat) + partner + weight_of_promise * promise(state_, seat) * foresight();
    }

private:
    /// From 1 down to 0 in the last round, when only worth counts.
    double foresight() const { return static_cast<double>(rounds_left_) / rounds_foreseen; }

    double strength(Seat seat) const {
        const Player& player = state_.players[seat];
        if (player.bankrupt) return -ruin;
        const int coins = coins_after_debts(seat);
        const double in_hand = coins + working_premium * foresight() * std::min(coins, working_coins);
        const double in_tiles = spent(state_, state_.estates.of(seat)).count() * (1 - foresight() / 2);
        return in_hand + in_tiles + toll_income(seat) - forced_sales(seat, coins) + kept_card * player.cards.size();
    }

    int coins_after_debts(Seat seat) const {
        Coins coins = state_.players[seat].coins;
        for (const Debt& debt : state_.debts) {
            if (debt.debtor == seat) coins -= debt.coins;
            if (debt.creditor == seat) coins += debt.coins;
        }
        return coins.count();
    }

    double toll_income(Seat seat) const {
        const auto visitors = std::ranges::count_if(state_.players.seats(), [&](Seat other) {
            return state_.are_rivals(seat, other) && !state_.players[other].bankrupt;
        });
        int tolls = 0;
        for (const Tile tile : state_.estates.of(seat)) tolls += tolls_[tile.index()];
        return tolls * landings_per_turn * static_cast<double>(visitors) * rounds_left_;
    }

    /// Each coin that has to be raised by selling loses another.
    double forced_sales(Seat seat, int coins) const {
        int lacking = 0;
        for (const Tile tile : state_.rival_tiles(seat)) lacking += std::max(0, tolls_[tile.index()] - coins);
        return lacking * landings_per_turn * turns_at_risk + std::max(0, -coins);
    }

    const State& state_;
    int rounds_left_;
    std::array<int, tile_count> tolls_{};
};

}  // namespace

double prospects(const State& state, Seat seat) {
    if (const auto won = victory(state)) {
        return (won->winners.contains(seat) ? decided : -decided) + team_worth(state, seat).count();
    }
    const Appraisal appraisal(state);
    double rivals = 0;
    int count = 0;
    for (const Seat other : state.players.seats()) {
        if (!state.are_rivals(seat, other) || state.players[other].bankrupt) continue;
        rivals += appraisal.team_strength(other, wariness);
        ++count;
    }
    return appraisal.team_strength(seat, 1) - rivals / count;
}

}  // namespace hanpan::marble
