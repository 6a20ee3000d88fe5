#include "app/games/marble/layout.hpp"

#include <algorithm>

namespace hanpan::marble {

using namespace ui;

namespace {

constexpr float rim = 18;  ///< Room for the board's thickness.
constexpr Vec2 plate_size{244, 96};

/// Whether a tile's far end lies up and to the right, rather than up and to the left.
bool leans_right(Tile tile) {
    return tile.side() % 2 == 0;
}

}  // namespace

Layout::Layout(Rect room) : room_(room), step_{(room.w + 12) / (2 * span), (room.h - rim) / (2 * span)} {
    step_.x = std::min(step_.x, step_.y * 1.6F);
    step_.y = std::min(step_.y, step_.x * 0.8F);
    origin_ = room.centre() + Vec2{0, span * step_.y - rim / 2};
}

Vec2 Layout::project(Vec2 on_board) const {
    return origin_ + Vec2{(on_board.y - on_board.x) * step_.x, -(on_board.x + on_board.y) * step_.y};
}

Layout::Corners Layout::project(Rect on_board) const {
    return {project(on_board.at(0, 0)), project(on_board.at(1, 0)), project(on_board.at(1, 1)),
            project(on_board.at(0, 1))};
}

Rect Layout::ground(Tile tile) {
    constexpr float far = span - depth;
    const int place = tile.index() % tiles_per_side;
    const float length = place == 0 ? depth : 1;
    const float out = place == 0 ? 0 : depth + place - 1;
    const float back = span - out - length;
    switch (tile.side()) {
    case 0: return {out, 0, length, depth};
    case 1: return {far, out, depth, length};
    case 2: return {back, far, length, depth};
    default: return {0, back, depth, length};
    }
}

Layout::Corners Layout::outline(float inset) const {
    return project(Rect{0, 0, span, span}.inset(inset));
}

Layout::Corners Layout::corners(Tile tile, float inset) const {
    return project(ground(tile).inset(inset));
}

Layout::Corners Layout::plot(Tile tile) const {
    Rect whole = ground(tile).inset(0.03F);
    return project(leans_right(tile) ? whole.cut_bottom(0.68F) : whole.cut_right(0.68F));
}

std::optional<Tile> Layout::tile_at(Vec2 point) const {
    const float across = (point.x - origin_.x) / step_.x;
    const float up = (origin_.y - point.y) / step_.y;
    for (const Tile tile : every_tile) {
        if (ground(tile).contains({(up - across) / 2, (up + across) / 2})) return tile;
    }
    return std::nullopt;
}

Vec2 Layout::centre(Tile tile) const {
    return project(ground(tile).centre());
}

Vec2 Layout::along(Tile tile, float distance) const {
    return project(leans_right(tile) ? ground(tile).at(0.5F, distance / depth)
                                     : ground(tile).at(distance / depth, 0.5F));
}

Rect Layout::name(Tile tile) const {
    if (tile.is_corner()) return Rect::around(centre(tile) + Vec2{0, step_.y * 0.95F}, step_.x * 1.6F, 18);
    return Rect::around(along(tile, 0.82F), step_.x * 1.52F, 14);
}

Rect Layout::toll(Tile tile) const {
    // A little towards the name, so that four digits keep clear of the tile's end.
    return Rect::around(along(tile, 0.35F) + Vec2{leans_right(tile) ? 2.0F : -4.0F, 0}, 54, 15);
}

Vec2 Layout::building_foot(Tile tile) const {
    return tile.is_corner() ? centre(tile) - Vec2{0, 2} : along(tile, 1.7F);
}

Vec2 Layout::tent_foot(Tile tile) const {
    return building_foot(tile) + Vec2{leans_right(tile) ? 19.0F : -19.0F, 6};
}

Vec2 Layout::token_foot(Tile tile, int place, int count) const {
    if (tile.is_corner()) {
        constexpr std::array<float, most_players> beside_the_picture{-36, 36, -54, 54};
        return centre(tile) + Vec2{beside_the_picture[place], 14};
    }
    // A row that starts away from the building, and grows across it only as it must.
    const float offset = (count < 3 ? -7.0F - 9 * (count - 1) : -21.0F) + place * token_size.x;
    return along(tile, 1.36F) + Vec2{leans_right(tile) ? offset : -offset, 0};
}

Vec2 Layout::token_foot(const State& state, Seat seat, Tile tile) const {
    int place = 0;
    int count = 1;
    for (const Seat other : state.players.seats()) {
        if (other == seat || state.players[other].bankrupt || state.players[other].tile != tile) continue;
        ++count;
        place += other < seat;
    }
    return token_foot(tile, place, count);
}

Rect Layout::plate(Seat seat) const {
    const bool is_right = seat.index() % 2 == 1;
    const bool is_low = seat.index() >= 2;
    return {is_right ? room_.right() - plate_size.x : room_.x, is_low ? room_.bottom() - plate_size.y : room_.y,
            plate_size.x, plate_size.y};
}

Tile Layout::neighbour(Tile from, TileSet tiles, Vec2 way) const {
    tiles.erase(from);
    Tile best = from;
    float best_fit = 0;
    for (const int turn : {1, -1}) {
        Tile next = from.after(turn);
        while (!tiles.empty() && !tiles.contains(next)) next = next.after(turn);
        const Vec2 apart = centre(next) - centre(from);
        // Of two that lie the same way, the nearer.
        const float fit = dot(apart.unit(), way) - apart.length() * 1e-5F;
        if (!tiles.empty() && fit > best_fit) {
            best = next;
            best_fit = fit;
        }
    }
    return best;
}

}  // namespace hanpan::marble
