#pragma once

#include <array>
#include <optional>

#include "app/ui/geometry.hpp"
#include "engine/marble/state.hpp"

namespace hanpan::marble {

constexpr ui::Vec2 token_size{17, 33};
constexpr float lone_token_scale = 1.25F;

/// Where everything lies on the isometric board.
///
/// A tile is twice as deep as it is wide. From its lower end up it holds the toll, the name, the tokens and the
/// building, so whatever stands on it rises away from the words.
class Layout {
public:
    explicit Layout(ui::Rect room);

    using Corners = std::array<ui::Vec2, 4>;  ///< Bottom, left, top, right.

    /// The whole board, or what lies so many tile widths inside its edge.
    Corners outline(float inset = 0) const;
    Corners corners(Tile tile, float inset = 0) const;
    /// The upper end of a tile on a side, where its building stands.
    Corners plot(Tile tile) const;
    std::optional<Tile> tile_at(ui::Vec2 point) const;

    ui::Vec2 centre() const { return outline()[0] - ui::Vec2{0, span * step_.y}; }
    ui::Vec2 centre(Tile tile) const;
    ui::Rect name(Tile tile) const;
    ui::Rect toll(Tile tile) const;
    ui::Vec2 building_foot(Tile tile) const;
    /// Where the festival's tent stands on a tile that holds it.
    ui::Vec2 tent_foot(Tile tile) const;
    /// For one of `count` tokens on the tile.
    ui::Vec2 token_foot(Tile tile, int place, int count) const;
    /// As if the seat's token stood on that tile, among those that do.
    ui::Vec2 token_foot(const State& state, Seat seat, Tile tile) const;

    ui::Rect plate(Seat seat) const;
    ui::Rect dice() const { return ui::Rect::around(centre() + ui::Vec2{0, 30}, 300, 150); }

    /// The neighbour round the board, among `tiles`, that lies most nearly that way. It is `from` if neither does.
    Tile neighbour(Tile from, TileSet tiles, ui::Vec2 way) const;

private:
    static constexpr float depth = 2;
    static constexpr float span = tiles_per_side - 1 + 2 * depth;

    /// Board coordinates run from Start's outer corner: x up the left side, y up the right.
    ui::Vec2 project(ui::Vec2 on_board) const;
    Corners project(ui::Rect on_board) const;
    static ui::Rect ground(Tile tile);
    /// On the tile's middle line, so far from its lower end.
    ui::Vec2 along(Tile tile, float distance) const;

    ui::Rect room_;
    ui::Vec2 step_;
    ui::Vec2 origin_;
};

}  // namespace hanpan::marble
