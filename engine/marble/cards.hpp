#pragma once

#include "engine/core/coins.hpp"
#include "engine/marble/tile.hpp"

namespace hanpan::marble {

// clang-format off
enum class Card : std::uint8_t {
    homeward, parade, rift, tailwind, fog, shipwreck, star_map, griffin, invitation,
    treasure, harvest, birthday, charter,
    bandits, repairs, feast,
    quake, dragon, ghosts, decree,
    escape, waiver, ward,
};
constexpr auto names_of(Card) {
    return names("homeward", "parade", "rift", "tailwind", "fog", "shipwreck", "star_map", "griffin", "invitation",
                 "treasure", "harvest", "birthday", "charter",
                 "bandits", "repairs", "feast",
                 "quake", "dragon", "ghosts", "decree",
                 "escape", "waiver", "ward");
}
// clang-format on

/// What a Fate card does.
enum class Fortune : std::uint8_t {
    advance,            ///< Forward to `tile`.
    step,               ///< Forward or back by `steps`.
    maroon,             ///< To the Island, with no wage.
    seek_wonder,        ///< Forward to the next wonder that is for sale, if any is.
    seek_town,          ///< Likewise to the next town.
    join_festival,      ///< Forward to the festival, if one is held.
    gift,               ///< `coins` from the bank.
    gift_per_tile,      ///< `coins` for each tile of yours.
    collect,            ///< `coins` from each rival.
    grant,              ///< Up to `steps` tiles that are for sale on this side, for nothing.
    fine,               ///< `coins` to the bank.
    fine_per_building,  ///< `coins` for each town of yours that is more than Land.
    treat,              ///< `coins` to each rival.
    lower,              ///< A rival's town loses `steps` levels, but stays Land.
    evict,              ///< A rival's town is sold to the bank.
    seize,              ///< You may take over a rival's town from where you stand.
    keep,               ///< Held until it is used.
};
constexpr auto names_of(Fortune) {
    return names("advance", "step", "maroon", "seek_wonder", "seek_town", "join_festival", "gift", "gift_per_tile",
                 "collect", "grant", "fine", "fine_per_building", "treat", "lower", "evict", "seize", "keep");
}

struct CardFace {
    Fortune fortune = Fortune::keep;
    Coins coins;
    Tile tile;
    int steps = 0;

    bool is_attack() const {
        return fortune == Fortune::lower || fortune == Fortune::evict || fortune == Fortune::seize;
    }

    bool operator==(const CardFace&) const = default;
    static void describe(auto& self, auto& field) {
        field("does", self.fortune);
        field("coins", self.coins, json::or_default());
        field("tile", self.tile, json::or_default());
        field("steps", self.steps, json::or_default());
    }
};

/// From assets/marble/fate.json.
const CardFace& face_of(Card card);

}  // namespace hanpan::marble
