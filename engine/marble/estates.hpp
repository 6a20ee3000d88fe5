#pragma once

#include <array>
#include <optional>

#include "engine/core/seat.hpp"
#include "engine/marble/tile.hpp"

namespace hanpan::marble {

constexpr int most_players = 4;

/// Who owns each tile and what stands on it. A tile has an owner exactly if it is at least Land.
class Estates {
public:
    TileSet of(Seat seat) const { return owned_[seat.index()]; }
    TileSet taken() const { return owned_[0] | owned_[1] | owned_[2] | owned_[3]; }
    TileSet keeps() const { return keeps_; }
    Building level(Tile tile) const { return levels_[tile.index()]; }

    std::optional<Seat> owner(Tile tile) const {
        for (const Seat seat : every_seat(most_players)) {
            if (of(seat).contains(tile)) return seat;
        }
        return std::nullopt;
    }

    /// `level` is Land or more.
    void give(Tile tile, Seat seat, Building level) {
        free(tile);
        owned_[seat.index()].insert(tile);
        levels_[tile.index()] = level;
        if (level == Building::keep) keeps_.insert(tile);
    }

    void free(Tile tile) {
        for (TileSet& owned : owned_) owned.erase(tile);
        levels_[tile.index()] = Building::none;
        keeps_.erase(tile);
    }

    bool operator==(const Estates&) const = default;

private:
    std::array<TileSet, most_players> owned_{};
    TileSet keeps_;
    std::array<Building, tile_count> levels_{};
};

}  // namespace hanpan::marble

/// In JSON: an `owner` and a `level` for each tile. A tile that is given only an owner is Land.
template <>
struct hanpan::json::Codec<hanpan::marble::Estates> {
    static void write(Writer& out, const marble::Estates& estates);
    static marble::Estates read(const Value& in, Rule rule);
};
