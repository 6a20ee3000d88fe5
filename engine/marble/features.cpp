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

/// By the steps to a tile: the chance to land there with the next throw, and with the one after it.
constexpr auto landings = [] {
    std::array<std::array<float, 2>, tile_count> chances{};
    for (int steps = 0; steps < tile_count; ++steps) {
        chances[steps][0] = chance_to_throw(steps);
        for (int first = 0; first < steps; ++first)
            chances[steps][1] += chance_to_throw(first) * chance_to_throw(steps - first);
    }
    return chances;
}();

/// What a team holds, and what lies before its players. Sums are in wages.
struct Team {
    Seats members;
    TileSet owned;
    TileSet guarded;  ///< Against it.
    TileSet winning;  ///< Each of these wins at once, and is not guarded.
    float coins = 0;
    float built = 0;
    float tolls = 0;
    float safe_tolls = 0;  ///< Of the tiles that cannot be taken over.
    float dearest = 0;
    float manors = 0;

    std::array<float, 2> pays{};   ///< In tolls, on average: with the next throw, and with the one after it.
    std::array<float, 2> earns{};  ///< The same, from its rivals.
    float next_ruin = 0;           ///< The chance that the next toll is more than can be raised.
    float next_keep = 0;
    float next_free = 0;
    float next_takeover = 0;
    float next_loss = 0;  ///< The chance that a rival lands on a town that they can take over.
    float exposed = 0;    ///< How many of its towns rivals could pay for.
    float shortfall = 0;  ///< Over all the rivals' tolls: what it would lack in coins.
    float ruinous = 0;    ///< How many of those tolls it could not raise.
    float affordable_wins = 0;
    std::array<float, 2> wins{};
    float next_block = 0;  ///< The chance that a rival lands on a tile that it needs.

    float worth() const { return coins + built; }
};

/// Where each team stands.
class Survey {
public:
    explicit Survey(const State& state) : state_(state) {
        for (const Seat seat : state.players.seats()) {
            if (state.speaks_for_team(seat)) teams_.push_back(holdings_of(seat));
        }
        for (Team& team : teams_) {
            for (const Seat member : team.members) {
                if (!state.players[member].bankrupt) look_ahead(member, team);
            }
        }
    }

    Picture picture() const {
        Picture picture(state_.players.count());
        for (const Team& team : teams_) {
            Features& features = picture.add_side(team.members);
            tell_table(team, features);
            tell_holdings(team, features);
            tell_road(team, features);
            tell_goals(team, features);
            tell_players(team, features);
        }
        return picture;
    }

private:
    float in_wages(Coins coins) const { return coins.count() * wages_per_coin_; }

    Team holdings_of(Seat seat) {
        Team team{.members = {seat}, .owned = state_.team_tiles(seat), .guarded = guarded_from(state_, seat)};
        if (state_.teams) team.members.push_back(state_.partner(seat));
        team.winning = winning_tiles(state_, seat) - team.guarded;
        for (const Seat member : team.members) team.coins += in_wages(state_.players[member].coins);
        const TileSet safe = board_.wonders | state_.estates.keeps();
        for (const Tile tile : team.owned) {
            const float charged = tolls_[tile.index()] = in_wages(toll(state_, tile));
            team.built += spent_[tile.index()] = in_wages(spent(state_, tile));
            team.tolls += charged;
            team.safe_tolls += charged * flag(safe.contains(tile));
            team.dearest = std::max(team.dearest, charged);
            team.manors += flag(state_.estates.level(tile) == Building::manor);
        }
        return team;
    }

    void look_ahead(Seat seat, Team& team) {
        const Player& player = state_.players[seat];
        const float coins = in_wages(player.coins);
        const float raisable = in_wages(most_raisable(state_, seat));
        const bool travels = player.tile == portal_tile && player.coins >= board_.portal_fare;
        const float moves = travels ? 0 : player.is_stranded() ? 1.F / 3 : 1;
        const auto chance_of = [&](Tile tile, int later = 0) {
            return moves * landings[player.tile.steps_to(tile)][later];
        };

        for (Team& rival : teams_) {
            if (&rival == &team) continue;
            for (const Tile tile : rival.owned) {
                const float charged = tolls_[tile.index()];
                for (const int later : {0, 1}) {
                    const float paid = chance_of(tile, later) * std::min(charged, raisable);
                    team.pays[later] += paid;
                    rival.earns[later] += paid;
                }
                const float ruinous = flag(charged > raisable);
                team.next_ruin += chance_of(tile) * ruinous;
                team.ruinous += ruinous;
                team.shortfall += std::max(0.F, charged - coins);
                const float takes =
                    flag(!team.guarded.contains(tile)) * flag(coins >= charged + 2 * spent_[tile.index()]);
                team.next_takeover += chance_of(tile) * takes;
                rival.next_loss += chance_of(tile) * takes;
                rival.exposed += takes;
            }
            for (const Tile tile : rival.winning - team.owned) rival.next_block += travels ? 1 : chance_of(tile);
        }
        for (const Tile tile : state_.estates.of(seat)) {
            team.next_keep += chance_of(tile) * flag(state_.estates.level(tile) == Building::manor);
        }
        for (const Tile tile : board_.for_sale - state_.estates.taken()) team.next_free += chance_of(tile);
        for (const Tile tile : team.winning) {
            const Coins wage = tile < player.tile ? board_.wage : Coins{};
            if (player.coins + wage - (travels ? board_.portal_fare : Coins{}) < price_to_get(state_, tile)) continue;
            ++team.affordable_wins;
            team.wins[0] += travels ? 1 : chance_of(tile);
            team.wins[1] += chance_of(tile, 1);
        }
    }

    void tell_table(const Team& team, Features& features) const {
        float richest = 0;
        for (const Team& rival : teams_) richest = std::max(richest, &rival == &team ? 0 : rival.worth());
        const float rounds_left = std::max(0, state_.rounds - state_.round);
        const float lead = (team.worth() - richest) / std::sqrt(rounds_left + 0.5F);
        features.add_one_of(static_cast<int>(teams_.size()), 2, most_players);
        features.add({flag(state_.teams), std::min(rounds_left, 30.F) / 15, std::min(rounds_left, 8.F) / 8,
                      2 / (1 + rounds_left), std::clamp(lead / 2, -4.F, 4.F),
                      std::clamp(lead, -6.F, 6.F) / (1 + rounds_left),
                      (board_.for_sale - state_.estates.taken()).size() / 10.F});
    }

    void tell_holdings(const Team& team, Features& features) const {
        features.add({team.coins / 8, std::min(team.coins, 1.F), std::min(team.coins, 3.F) / 3,
                      std::min(team.coins, 6.F) / 6, team.built / 8, std::sqrt(team.worth()) / 3, team.tolls / 12,
                      std::sqrt(team.tolls) / 3, team.safe_tolls / 8, std::sqrt(team.dearest) / 2,
                      team.owned.size() / 5.F, team.manors / 3, (team.owned & state_.estates.keeps()).size() / 2.F,
                      flag(state_.festival && team.owned.contains(*state_.festival))});
        for (const Tile tile : team.owned) {
            features.set(2 * tile.index(), 0.5F);
            features.set(2 * tile.index() + 1, std::sqrt(tolls_[tile.index()]) / 3);
        }
        features.skip(2 * tile_count);
    }

    static void tell_road(const Team& team, Features& features) {
        features.add({team.pays[0], team.pays[1], team.earns[0] / 2, team.earns[1] / 2, team.next_ruin * 4,
                      team.next_keep * 3, team.next_free * 2, team.next_takeover * 2, team.next_loss * 2,
                      team.exposed / 8, std::sqrt(team.shortfall) / 3, team.ruinous / 3, flag(!team.winning.empty()),
                      team.affordable_wins, std::min(team.wins[0], 1.F) * 4, team.wins[1] * 4,
                      std::min(team.next_block, 1.F) * 2});
    }

    /// How far the team is from each way of winning at once, in half tiles: one that must be taken over counts for
    /// more than a free one, and one that is guarded for far more.
    void tell_goals(const Team& team, Features& features) const {
        constexpr int out_of_sight = 13;
        const TileSet taken = state_.estates.taken();
        const auto distance = [&](TileSet group) {
            int halves = 0;
            for (const Tile tile : group - team.owned)
                halves += 2 + taken.contains(tile) + 5 * team.guarded.contains(tile);
            return halves;
        };
        std::array<int, regions_to_win> nearest;
        nearest.fill(tile_count);
        for (const TileSet region : board_.regions) {
            int halves = distance(region);
            for (int& kept : nearest) {
                const int further = std::max(kept, halves);
                kept = std::min(kept, halves);
                halves = further;
            }
        }
        features.add_one_of(static_cast<int>(std::ranges::count(nearest, 0)), 0, regions_to_win - 1);
        features.add_one_of(nearest[0] + nearest[1] + nearest[2], 2, out_of_sight);
        features.add_one_of(distance(board_.wonders), 2, out_of_sight);
        features.add_one_of((team.owned & board_.wonders).size(), 0, 3);
        for (const TileSet side : board_.sides) features.add_one_of(distance(side), 2, out_of_sight);
    }

    void tell_players(const Team& team, Features& features) const {
        const int seats = state_.players.count();
        const auto order_of = [&](Seat seat, Seat first) { return (seat.index() - first.index() + seats) % seats; };
        for (const Seat member : team.members) {
            const Player& player = state_.players[member];
            if (player.bankrupt) continue;
            // Partners set the same features, which adds them up.
            int place = 0;
            for (const float value :
                 {1.F, flag(player.cards.contains(Card::waiver)), flag(player.cards.contains(Card::ward)),
                  flag(player.cards.contains(Card::escape)), flag(player.lapped),
                  flag(player.is_stranded()) * player.island_throws / 3,
                  flag(order_of(member, state_.first) < order_of(state_.turn, state_.first))}) {
                features.set(place++, value);
            }
            features.set(place + order_of(member, state_.turn), 1);
            features.set(place + most_players + player.tile.index(), 1);
        }
        features.skip(7 + most_players + tile_count);
    }

    const State& state_;
    const Board& board_ = board();
    float wages_per_coin_ = 1.F / board_.wage.count();
    std::array<float, tile_count> tolls_{};
    std::array<float, tile_count> spent_{};
    InlineVector<Team, most_players> teams_;
};

}  // namespace

Picture picture_of(const State& state) {
    return Survey(state).picture();
}

}  // namespace hanpan::marble
