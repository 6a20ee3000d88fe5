#include <algorithm>

#include "engine/core/json/codec.hpp"
#include "engine/marble/estates.hpp"

namespace hanpan::json {
namespace {

using marble::Building;
using marble::Estates;
using marble::Tile;

struct Holding {
    std::optional<Seat> owner;
    Building level = Building::none;

    static void describe(auto& self, auto& field) {
        field("owner", self.owner, within(0, marble::most_players - 1));
        field("level", self.level);
    }
};

using Holdings = std::array<Holding, marble::tile_count>;

}  // namespace

void Codec<Tile>::write(Writer& out, Tile tile) {
    out.integer(tile.index());
}

Tile Codec<Tile>::read(const Value& in, Rule) {
    return Tile{json::read<int>(in, within(0, marble::tile_count - 1))};
}

void Codec<Building>::write(Writer& out, Building level) {
    out.integer(static_cast<int>(level));
}

Building Codec<Building>::read(const Value& in, Rule) {
    return every<Building>[json::read<int>(in, within(0, count_of<Building> - 1))];
}

void Codec<Estates>::write(Writer& out, const Estates& estates) {
    Holdings holdings;
    for (const Tile tile : marble::every_tile) holdings[tile.index()] = {estates.owner(tile), estates.level(tile)};
    json::write(out, holdings);
}

Estates Codec<Estates>::read(const Value& in, Rule) {
    const auto holdings = json::read<Holdings>(in);
    Estates estates;
    for (const Tile tile : marble::every_tile) {
        const auto& [owner, level] = holdings[tile.index()];
        if (!owner && level != Building::none) throw Error("a building has no owner");
        if (owner) estates.give(tile, *owner, std::max(level, Building::land));
    }
    return estates;
}

}  // namespace hanpan::json
