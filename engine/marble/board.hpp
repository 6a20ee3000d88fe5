#pragma once

#include <array>
#include <optional>
#include <string>

#include "engine/core/coins.hpp"
#include "engine/marble/tile.hpp"

namespace hanpan::marble {

constexpr int region_count = 8;

enum class Kind : std::uint8_t { town, wonder, start, island, festival, portal, shrine, tax, fate };
constexpr auto names_of(Kind) {
    return names("town", "wonder", "start", "island", "festival", "portal", "shrine", "tax", "fate");
}

/// What is printed on one tile.
struct Site {
    std::string id;
    Kind kind = Kind::town;
    std::optional<int> region;
    std::array<Coins, 4> prices{};  ///< From Land to Keep, each with all that is below it.
    std::array<Coins, 4> tolls{};   ///< From Land to Keep; for a wonder, only the first.

    Coins price(Building level) const { return at(prices, level); }
    Coins toll(Building level) const { return at(tolls, level); }

    static void describe(auto& self, auto& field) {
        field("id", self.id);
        field("kind", self.kind);
        field("region", self.region, json::within(0, region_count - 1));
        field("prices", self.prices, json::or_default());
        field("tolls", self.tolls, json::or_default());
    }

private:
    static Coins at(const std::array<Coins, 4>& sums, Building level) {
        return level == Building::none ? Coins{} : sums[static_cast<int>(level) - 1];
    }
};

/// assets/marble/board.json, and the groups of tiles that follow from it.
struct Board {
    Coins opening_coins;
    Coins late_start_bonus;  ///< For each player who goes before you in the first round.
    Coins wage;
    Coins ferry_fare;
    Coins portal_fare;
    Coins stake_step;  ///< Stakes at the Shrine are multiples of this.
    std::array<Site, tile_count> sites;

    TileSet towns;
    TileSet wonders;
    TileSet for_sale;
    std::array<TileSet, region_count> regions;
    std::array<TileSet, side_count> sides;  ///< The towns and wonders on each.

    const Site& operator[](Tile tile) const { return sites[tile.index()]; }

    static void describe(auto& self, auto& field) {
        field("opening_coins", self.opening_coins);
        field("late_start_bonus", self.late_start_bonus);
        field("wage", self.wage);
        field("ferry_fare", self.ferry_fare);
        field("portal_fare", self.portal_fare);
        field("stake_step", self.stake_step);
        field("tiles", self.sites);
    }
};

Board read_board();

inline const Board& board() {
    static const Board instance = read_board();
    return instance;
}

}  // namespace hanpan::marble
