#include <algorithm>
#include <cmath>

#include "engine/core/odds.hpp"
#include "engine/marble/judge.hpp"
#include "engine/marble/sums.hpp"
#include "engine/marble/victory.hpp"

// Any change here, or to the prices, needs new weights: see docs/bots.md.
namespace hanpan::marble {
namespace {

float flag(bool is_so) {
    return is_so ? 1 : 0;
}

float in_wages(Coins coins) {
    return static_cast<float>(coins.count()) / board().wage.count();
}

/// How near a team is to each way of winning at once: 1 at one tile, and half as much for each further one.
struct Nearness {
    float regions = 0;
    float wonders = 0;
    float best_side = 0;
    float all_sides = 0;
    float whole_regions = 0;

    Nearness(const State& state, Seat seat) {
        const TileSet owned = state.team_tiles(seat);
        const TileSet theirs = state.rival_tiles(seat);
        const TileSet guarded = guarded_from(state, seat);
        // In half tiles: one that must be taken over counts for more, and one that is guarded for far more.
        const auto distance = [&](TileSet group) {
            int halves = 0;
            for (const Tile tile : group - owned) halves += guarded.contains(tile) ? 8 : theirs.contains(tile) ? 3 : 2;
            return halves;
        };
        const auto near = [](int halves) { return (halves % 2 == 0 ? 2.F : 1.41F) / (1U << std::min(halves / 2, 20)); };

        std::array<int, region_count> to_regions{};
        std::ranges::transform(board().regions, to_regions.begin(), distance);
        whole_regions = std::ranges::count(to_regions, 0);
        std::ranges::partial_sort(to_regions, to_regions.begin() + regions_to_win);
        regions = near(to_regions[0] + to_regions[1] + to_regions[2]);
        wonders = near(distance(board().wonders));
        for (const TileSet side : board().sides) {
            const float nearness = near(distance(side));
            best_side = std::max(best_side, nearness);
            all_sides += nearness;
        }
    }
};

/// What lies before the players of one team. Sums are in wages.
struct Road {
    float next_toll = 0;  ///< On average, on the next throw.
    float next_ruin = 0;  ///< The chance that it is more than they can raise.
    float next_win = 0;
    float next_keep = 0;
    float shortfall = 0;  ///< Over all the rivals' tolls: what they would lack in coins.
    float ruinous = 0;    ///< How many of those tolls they could not raise.
    float affordable_wins = 0;
};

/// Where each team stands.
class Survey {
public:
    using Standing = std::array<float, 40>;

    explicit Survey(const State& state) : state_(state) {
        for (const Tile tile : state.estates.taken()) tolls_[tile.index()] = toll(state, tile);
    }

    Standing standing(Seat seat) const {
        const TileSet owned = state_.team_tiles(seat);
        const TileSet winning = winning_tiles(state_, seat) - guarded_from(state_, seat);
        const auto [tolls, safe_tolls, dearest, manors] = holdings_of(owned);

        Road road;
        const auto sum = [&](auto&& of) {
            float total = 0;
            for (const Seat member : state_.players.seats()) {
                if (!state_.are_rivals(seat, member) && !state_.players[member].bankrupt)
                    total += of(member, state_.players[member]);
            }
            return total;
        };
        const float members = sum([&](Seat member, const Player&) {
            look_ahead(member, winning, road);
            return 1;
        });
        const float coins = sum([](Seat, const Player& player) { return in_wages(player.coins); });
        const auto coins_up_to = [&](float most) {
            return sum([&](Seat, const Player& player) { return std::min(in_wages(player.coins), most) / most; });
        };
        const auto holding = [&](Card card) {
            return sum([&](Seat, const Player& player) { return player.cards.contains(card); });
        };
        const Nearness nearness(state_, seat);
        const float built = in_wages(spent(state_, owned));
        return {members - 1,
                coins / 6,
                coins_up_to(1),
                coins_up_to(3),
                coins_up_to(6),
                built / 6,
                std::sqrt(coins + built) / 2,
                in_wages(tolls) / 8,
                std::sqrt(in_wages(tolls)) / 2,
                in_wages(safe_tolls) / 6,
                std::sqrt(in_wages(dearest)) / 2,
                owned.size() / 5.F,
                manors / 3,
                (owned & state_.estates.keeps()).size() / 2.F,
                (owned & board().wonders).size() / 2.F,
                flag(state_.festival && owned.contains(*state_.festival)),
                nearness.regions * 2,
                std::sqrt(nearness.regions),
                nearness.wonders * 2,
                nearness.best_side * 2,
                std::sqrt(nearness.all_sides),
                nearness.whole_regions,
                flag(!winning.empty()),
                static_cast<float>(winning.size()),
                road.affordable_wins,
                road.next_win * 4,
                road.next_toll,
                road.next_ruin * 4,
                road.next_keep * 3,
                std::sqrt(road.shortfall) / 2,
                road.ruinous / 3,
                holding(Card::waiver),
                holding(Card::ward),
                holding(Card::escape),
                sum([](Seat, const Player& player) { return player.lapped; }),
                sum([](Seat, const Player& player) { return player.is_stranded() * player.island_throws / 3.F; }),
                sum([](Seat, const Player& player) { return player.tile == portal_tile; }),
                sum([](Seat, const Player& player) { return player.tile.index() / float{tile_count}; }),
                sum([&](Seat member, const Player&) { return member == state_.turn; }),
                sum([&](Seat member, const Player&) { return order_of(member) < order_of(state_.turn); })};
    }

private:
    struct Holdings {
        Coins tolls;
        Coins safe_tolls;  ///< Of the tiles that cannot be taken over.
        Coins dearest;
        float manors = 0;
    };

    Holdings holdings_of(TileSet owned) const {
        Holdings held;
        for (const Tile tile : owned) {
            const Coins toll = tolls_[tile.index()];
            held.tolls += toll;
            if ((board().wonders | state_.estates.keeps()).contains(tile)) held.safe_tolls += toll;
            held.dearest = std::max(held.dearest, toll);
            held.manors += flag(state_.estates.level(tile) == Building::manor);
        }
        return held;
    }

    int order_of(Seat seat) const {
        return (seat.index() - state_.first.index() + state_.players.count()) % state_.players.count();
    }

    void look_ahead(Seat seat, TileSet winning, Road& road) const {
        const Player& player = state_.players[seat];
        const Coins raisable = most_raisable(state_, seat);
        const bool travels = player.tile == portal_tile && player.coins >= board().portal_fare;
        const auto chance_of = [&](Tile tile) { return travels ? 0 : chance_to_throw(player.tile.steps_to(tile)); };

        for (const Tile tile : state_.rival_tiles(seat)) {
            const Coins toll = tolls_[tile.index()];
            const float chance = player.is_stranded() ? chance_of(tile) / 3 : chance_of(tile);
            road.next_toll += chance * in_wages(std::min(toll, raisable));
            road.next_ruin += chance * flag(toll > raisable);
            road.shortfall += in_wages(std::max(Coins{}, toll - player.coins));
            road.ruinous += flag(toll > raisable);
        }
        for (const Tile tile : state_.estates.of(seat)) {
            if (state_.estates.level(tile) == Building::manor) road.next_keep += chance_of(tile);
        }
        float wins = 0;
        for (const Tile tile : winning) {
            const bool passes_start = tile < player.tile;
            const Coins coins =
                player.coins + (passes_start ? board().wage : Coins{}) - (travels ? board().portal_fare : Coins{});
            if (coins < price_to_get(state_, tile)) continue;
            ++road.affordable_wins;
            wins += travels ? 1 : chance_of(tile);
        }
        road.next_win += std::min(wins, 1.F);
    }

    const State& state_;
    std::array<Coins, tile_count> tolls_{};
};

}  // namespace

Features features_of(const State& state, Seat seat) {
    const Survey survey(state);
    Seats rivals;
    for (const Seat other : state.players.seats()) {
        const bool is_in_play = !state.players[other].bankrupt || !state.players[state.partner(other)].bankrupt;
        if (state.are_rivals(seat, other) && other <= state.partner(other) && is_in_play) rivals.push_back(other);
    }
    Survey::Standing average{};
    Survey::Standing greatest{};
    Coins richest;
    for (const Seat rival : rivals) {
        const Survey::Standing standing = survey.standing(rival);
        add_to(average, standing, 1.F / rivals.size());
        std::ranges::transform(greatest, standing, greatest.begin(), [](float a, float b) { return std::max(a, b); });
        richest = std::max(richest, team_worth(state, rival));
    }

    const float rounds_left = std::max(0, state.rounds - state.round);
    const float lead = in_wages(team_worth(state, seat) - richest) / std::sqrt(rounds_left + 0.5F);
    Features features;
    features.add(survey.standing(seat));
    features.add(average);
    features.add(greatest);
    features.add_one_of(static_cast<int>(rivals.size()), 1, most_players - 1);
    features.add(flag(state.teams));
    features.add(std::min(rounds_left, 30.F) / 15);
    features.add(std::min(rounds_left, 8.F) / 8);
    features.add(2 / (1 + rounds_left));
    features.add(std::clamp(lead / 2, -4.F, 4.F));
    features.add(std::clamp(lead, -6.F, 6.F) / (1 + rounds_left));
    features.add((board().for_sale - state.estates.taken()).size() / 10.F);
    features.add(flag(state.players[seat].bankrupt && state.players[state.partner(seat)].bankrupt));
    return features;
}

}  // namespace hanpan::marble
