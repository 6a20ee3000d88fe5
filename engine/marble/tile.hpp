#pragma once

#include <bit>
#include <compare>
#include <cstdint>

#include "engine/core/json/description.hpp"
#include "engine/core/named.hpp"

namespace hanpan::marble {

constexpr int tile_count = 32;
constexpr int side_count = 4;
constexpr int tiles_per_side = tile_count / side_count;

/// A place on the board, counted from Start. Counting past either end goes round.
class Tile {
public:
    constexpr Tile() = default;
    constexpr explicit Tile(int index) : index_(static_cast<std::uint8_t>(index & (tile_count - 1))) {}

    constexpr int index() const { return index_; }
    constexpr int side() const { return index_ / tiles_per_side; }
    constexpr bool is_corner() const { return index_ % tiles_per_side == 0; }
    constexpr Tile after(int steps) const { return Tile{index_ + steps}; }
    constexpr int steps_to(Tile other) const { return other.after(-index_).index(); }

    constexpr auto operator<=>(const Tile&) const = default;

private:
    std::uint8_t index_ = 0;
};

constexpr Tile start_tile{0};
constexpr Tile island_tile{8};
constexpr Tile festival_tile{16};
constexpr Tile portal_tile{24};

/// Some of the tiles, one bit each: `for (Tile tile : mine & board().towns)`.
class TileSet {
public:
    struct Iterator {
        std::uint32_t left;

        constexpr Tile operator*() const { return Tile{std::countr_zero(left)}; }
        constexpr void operator++() { left &= left - 1; }
        constexpr bool operator==(const Iterator&) const = default;
    };

    constexpr TileSet() = default;
    constexpr explicit TileSet(Tile tile) : bits_(1U << tile.index()) {}

    constexpr Iterator begin() const { return {bits_}; }
    static constexpr Iterator end() { return {0}; }

    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool is_single() const { return std::has_single_bit(bits_); }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr Tile first() const { return *begin(); }
    constexpr bool contains(Tile tile) const { return contains(TileSet{tile}); }
    constexpr bool contains(TileSet tiles) const { return (tiles - *this).empty(); }

    constexpr void insert(Tile tile) { *this = *this | TileSet{tile}; }
    constexpr void erase(Tile tile) { *this = *this - TileSet{tile}; }

    constexpr TileSet operator~() const { return TileSet{~bits_}; }
    constexpr TileSet operator|(TileSet other) const { return TileSet{bits_ | other.bits_}; }
    constexpr TileSet operator&(TileSet other) const { return TileSet{bits_ & other.bits_}; }
    constexpr TileSet operator-(TileSet other) const { return *this & ~other; }
    constexpr bool operator==(const TileSet&) const = default;

private:
    constexpr explicit TileSet(std::uint32_t bits) : bits_(bits) {}

    std::uint32_t bits_ = 0;
};

constexpr TileSet every_tile = ~TileSet{};

/// How far a tile is built up. A wonder that is owned counts as Land.
enum class Building : std::uint8_t { none, land, cottage, manor, keep };
constexpr auto names_of(Building) {
    return names("none", "land", "cottage", "manor", "keep");
}

constexpr Building above(Building level) {
    return static_cast<Building>(static_cast<int>(level) + 1);
}

}  // namespace hanpan::marble

/// In JSON a tile and a building are plain numbers.
namespace hanpan::json {

class Value;
class Writer;
template <class T>
struct Codec;

template <>
struct Codec<marble::Tile> {
    static void write(Writer& out, marble::Tile tile);
    static marble::Tile read(const Value& in, Rule rule);
};

template <>
struct Codec<marble::Building> {
    static void write(Writer& out, marble::Building level);
    static marble::Building read(const Value& in, Rule rule);
};

}  // namespace hanpan::json
