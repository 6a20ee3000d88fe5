#include "tests/app/desk/proofreader.hpp"

#include <algorithm>
#include <array>

#include "app/text/unicode.hpp"
#include "app/ui/textures.hpp"

namespace hanpan::ui {
namespace {

/// Below this a line is not there for a reader, and from this on a shape hides what is under it.
constexpr float solid = 0.55F;

/// In units. Anything smaller is a piece or a line, and those may stand on what is painted on a board.
constexpr Vec2 least_panel{40, 10};

/// A triangle of plain colour that hides what was drawn before it.
struct Cover {
    std::array<Vec2, 3> corners;
    Rect clip;
    std::size_t vertex;

    /// So long, and so thick.
    bool is_at_least(Vec2 size) const {
        const auto& [a, b, c] = corners;
        const float length = std::max({(a - b).length(), (b - c).length(), (c - a).length()});
        return length >= size.x && std::abs(cross(b - a, c - a)) >= length * size.y;
    }

    bool holds(Vec2 point) const {
        const auto side = [&](int i) { return cross(corners[(i + 1) % 3] - corners[i], point - corners[i]); };
        const auto [least, most] = std::minmax({side(0), side(1), side(2)});
        return least != most && (least >= 0 || most <= 0) && clip.contains(point);
    }
};

std::vector<Cover> covers_in(const DrawList& frame, Vec2 least_pixels) {
    std::vector<Cover> covers;
    std::size_t end = frame.vertices.size();
    for (auto batch = frame.batches.rbegin(); batch != frame.batches.rend(); end = batch++->first_vertex) {
        if (batch->paint.texture != nullptr) continue;
        for (std::size_t at = batch->first_vertex; at < end; at += 3) {
            const std::span<const Vertex> three(&frame.vertices[at], 3);
            const Cover cover{{three[0].position, three[1].position, three[2].position}, batch->clip, at};
            const auto is_solid = [](const Vertex& vertex) { return vertex.color.a >= 255 * solid; };
            if (std::ranges::all_of(three, is_solid) && cover.is_at_least(least_pixels)) covers.push_back(cover);
        }
    }
    return covers;
}

/// Of five along the line.
int spots_seen(const WrittenLine& line, std::span<const Cover> covers) {
    return static_cast<int>(std::ranges::count_if(std::array{0.04F, 0.27F, 0.5F, 0.73F, 0.96F}, [&](float along) {
        const Vec2 spot = line.place({along, 0.5F});
        const auto hides = [&](const Cover& cover) { return cover.vertex >= line.end_vertex && cover.holds(spot); };
        return line.clip.contains(spot) && std::ranges::none_of(covers, hides);
    }));
}

std::array<Vec2, 4> corners_of(const WrittenLine& line) {
    return {line.place({0, 0}), line.place({1, 0}), line.place({1, 1}), line.place({0, 1})};
}

/// Two boxes overlap unless one of their four directions has a gap between them. A pixel is forgiven, for rounding.
bool overlap(const WrittenLine& a, const WrittenLine& b) {
    return std::ranges::all_of(
        std::array{a.place.x_axis, a.place.y_axis, b.place.x_axis, b.place.y_axis}, [&](Vec2 side) {
            const auto extent = [axis = side.across().unit()](const WrittenLine& line) {
                const auto [p, q, r, s] = corners_of(line);
                return std::minmax({dot(p, axis), dot(q, axis), dot(r, axis), dot(s, axis)});
            };
            return std::min(extent(a).second, extent(b).second) - std::max(extent(a).first, extent(b).first) > 1;
        });
}

/// The middle of what their upright bounds share.
Vec2 meeting_of(const WrittenLine& a, const WrittenLine& b) {
    const auto middle = [&](float Vec2::* axis) {
        const auto extent = [axis](const WrittenLine& line) {
            const auto [p, q, r, s] = corners_of(line);
            return std::minmax({p.*axis, q.*axis, r.*axis, s.*axis});
        };
        return (std::max(extent(a).first, extent(b).first) + std::min(extent(a).second, extent(b).second)) / 2;
    };
    return {middle(&Vec2::x), middle(&Vec2::y)};
}

bool is_shadow_of(const WrittenLine& a, const WrittenLine& b) {
    return a.letters == b.letters && (a.place.origin - b.place.origin).length() < a.place.y_axis.length() / 3;
}

std::string quoted(const WrittenLine& line) {
    return '"' + text::encode(line.letters) + '"';
}

}  // namespace

Proofreader::Proofreader(const Canvas& canvas, std::span<const WrittenLine> lines, Textures& textures)
    : frame_(canvas.list()), textures_(textures) {
    const std::vector<Cover> panels = covers_in(frame_, least_panel * canvas.pixels_per_unit());
    for (const WrittenLine& line : lines) {
        if (line.opacity < solid / 2 || line.letters.empty()) continue;
        const int spots = spots_seen(line, {});
        const int seen = spots_seen(line, panels);
        // The rest of it may lie under the slivers that a panel's round corners are made of.
        if (seen == 0 || (seen < spots && spots_seen(line, covers_in(frame_, {})) == 0)) continue;
        visible_.push_back(&line);
        if (seen < spots) half_covered_.push_back(&line);
    }
}

std::vector<std::string> Proofreader::misprints() const {
    std::vector<std::string> faults;
    const auto is_missing = [this](char32_t letter) { return textures_.glyph(letter, 16, true).is_missing; };
    for (const WrittenLine* line : visible_) {
        if (line->is_cut) faults.push_back(quoted(*line) + " is cut short");
        if (std::ranges::any_of(line->letters, is_missing)) faults.push_back(quoted(*line) + " lacks a glyph");
    }
    return faults;
}

std::vector<std::string> Proofreader::clippings() const {
    std::vector<std::string> faults;
    for (const WrittenLine* line : visible_) {
        const auto is_inside = [room = line->clip.inset(-1)](Vec2 corner) { return room.contains(corner); };
        if (!std::ranges::all_of(corners_of(*line), is_inside)) faults.push_back(quoted(*line) + " is clipped");
    }
    return faults;
}

std::vector<std::string> Proofreader::collisions() const {
    std::vector<std::string> faults;
    for (auto under = visible_.begin(); under != visible_.end(); ++under) {
        for (auto over = under + 1; over != visible_.end(); ++over) {
            if (!overlap(**under, **over) || is_shadow_of(**under, **over)) continue;
            const auto parts = [&, meeting = meeting_of(**under, **over)](const Cover& cover) {
                return cover.vertex >= (*under)->end_vertex && cover.holds(meeting);
            };
            if (std::ranges::none_of(covers_in(frame_, {}), parts))
                faults.push_back(quoted(**under) + " runs into " + quoted(**over));
        }
    }
    return faults;
}

std::vector<std::string> Proofreader::half_covered() const {
    std::vector<std::string> faults;
    faults.reserve(half_covered_.size());
    for (const WrittenLine* line : half_covered_) faults.push_back(quoted(*line) + " is half covered");
    return faults;
}

}  // namespace hanpan::ui
