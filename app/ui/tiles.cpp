#include "app/ui/tiles.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace hanpan::ui {
namespace {

constexpr int tile_side = 32;
/// Each box is one more walk over the frame.
constexpr std::size_t most_boxes = 12;

using Triangle = std::span<const Vertex, 3>;

Rect between_corners(Vec2 from, Vec2 to) {
    return {from.x, from.y, to.x - from.x, to.y - from.y};
}

Rect overlap(Rect a, Rect b) {
    return between_corners({std::max(a.x, b.x), std::max(a.y, b.y)},
                           {std::min(a.right(), b.right()), std::min(a.bottom(), b.bottom())});
}

Rect joined(Rect a, Rect b) {
    return between_corners({std::min(a.x, b.x), std::min(a.y, b.y)},
                           {std::max(a.right(), b.right()), std::max(a.bottom(), b.bottom())});
}

/// Also if it is not a number.
bool is_empty(Rect box) {
    return !(box.w > 0 && box.h > 0);
}

Rect bounds_of(Triangle triangle) {
    const auto [a, b, c] = std::array{triangle[0].position, triangle[1].position, triangle[2].position};
    return between_corners({std::min(a.x, std::min(b.x, c.x)), std::min(a.y, std::min(b.y, c.y))},
                           {std::max(a.x, std::max(b.x, c.x)), std::max(a.y, std::max(b.y, c.y))});
}

/// Calls `take(batch, triangle, covered)` for each triangle that may show inside `box`.
void for_each_triangle(const DrawList& frame, Rect box, auto&& take) {
    for (std::size_t i = 0; i < frame.batches.size(); ++i) {
        const DrawList::Batch batch{frame.batches[i].paint, overlap(frame.batches[i].clip, box)};
        if (is_empty(batch.clip)) continue;
        const std::size_t end =
            i + 1 < frame.batches.size() ? frame.batches[i + 1].first_vertex : frame.vertices.size();
        for (std::size_t first = frame.batches[i].first_vertex; first + 3 <= end; first += 3) {
            const Triangle triangle(&frame.vertices[first], 3);
            const Rect covered = overlap(bounds_of(triangle), batch.clip);
            if (!is_empty(covered)) take(batch, triangle, covered);
        }
    }
}

std::uint64_t mixed(std::uint64_t hash, std::uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 29;
}

std::uint64_t mixed(std::uint64_t hash, Vec2 point) {
    return mixed(hash, std::bit_cast<std::uint64_t>(point));
}

std::uint64_t hash_of(const Paint& paint, Triangle triangle, Rect covered) {
    std::uint64_t hash = mixed(paint.is_premultiplied ? 1 : 2, std::bit_cast<std::uintptr_t>(paint.texture));
    for (const Vertex& vertex : triangle)
        hash = mixed(mixed(mixed(hash, vertex.position), vertex.texel), std::bit_cast<std::uint32_t>(vertex.color));
    return mixed(mixed(hash, covered.corner()), covered.size());
}

int tile_at(float pixel) {
    return static_cast<int>(pixel) / tile_side;
}

}  // namespace

Tiles::Tiles(const DrawList& frame, Vec2 pixels)
    : pixels_(pixels),
      columns_(tile_at(pixels.x) + 1),
      rows_(tile_at(pixels.y) + 1),
      hashes_(static_cast<std::size_t>(columns_) * rows_) {
    const auto add = [this](const DrawList::Batch& batch, Triangle triangle, Rect covered) {
        const std::uint64_t hash = hash_of(batch.paint, triangle, covered);
        const int last_column = tile_at(covered.right());
        const int last_row = tile_at(covered.bottom());
        for (int row = tile_at(covered.y); row <= std::min(last_row, rows_ - 1); ++row) {
            for (int column = tile_at(covered.x); column <= std::min(last_column, columns_ - 1); ++column)
                hashes_[row * columns_ + column] = mixed(hashes_[row * columns_ + column], hash);
        }
    };
    for_each_triangle(frame, between_corners({}, pixels), add);
}

std::vector<Rect> Tiles::changed_since(const Tiles& before) const {
    const Rect whole = between_corners({}, pixels_);
    if (before.pixels_ != pixels_) return {whole};
    std::vector<bool> changed(hashes_.size());
    for (std::size_t tile = 0; tile < hashes_.size(); ++tile) changed[tile] = hashes_[tile] != before.hashes_[tile];

    std::vector<Rect> boxes;
    for (int tile = 0; tile < std::ssize(changed); ++tile) {
        if (!changed[tile]) continue;
        const Rect box = overlap(take_island(changed, tile), whole);
        if (boxes.size() < most_boxes) {
            boxes.push_back(box);
        } else {
            boxes.back() = joined(boxes.back(), box);
        }
    }
    return boxes;
}

/// The box around the changed tiles that touch `first` or each other. It unmarks them.
Rect Tiles::take_island(std::vector<bool>& changed, int first) const {
    const auto box_of = [](int column, int row) {
        return Rect{static_cast<float>(column * tile_side), static_cast<float>(row * tile_side), tile_side, tile_side};
    };
    std::vector<std::pair<int, int>> waiting{{first % columns_, first / columns_}};
    Rect island = box_of(waiting[0].first, waiting[0].second);
    while (!waiting.empty()) {
        const auto [column, row] = waiting.back();
        waiting.pop_back();
        if (column < 0 || column >= columns_ || row < 0 || row >= rows_ || !changed[row * columns_ + column]) continue;
        changed[row * columns_ + column] = false;
        island = joined(island, box_of(column, row));
        waiting.insert(waiting.end(), {{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}});
    }
    return island;
}

void add_part(const DrawList& frame, Rect box, Color background, DrawList& part) {
    part.batches.push_back({{}, box, part.vertices.size()});
    for (const Vec2 at : {Vec2{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}})
        part.vertices.push_back({box.at(at.x, at.y), background});
    for_each_triangle(frame, box, [&](const DrawList::Batch& batch, Triangle triangle, Rect) {
        if (part.batches.back().paint != batch.paint || part.batches.back().clip != batch.clip)
            part.batches.push_back({batch.paint, batch.clip, part.vertices.size()});
        part.vertices.insert(part.vertices.end(), triangle.begin(), triangle.end());
    });
}

}  // namespace hanpan::ui
