// Each shape is traced as an outline in pixels, and then filled or stroked with edges that fade.
#include <algorithm>
#include <array>
#include <numeric>

#include "app/ui/canvas.hpp"

namespace hanpan::ui {
namespace {

/// How many times its usual width a band may be at a sharp corner.
constexpr float longest_miter = 2;

bool is_inside(Vec2 point, Vec2 a, Vec2 b, Vec2 c) {
    return cross(b - a, point - a) >= 0 && cross(c - b, point - b) >= 0 && cross(a - c, point - c) >= 0;
}

/// Calls `triangle` with three indices at a time, until a clockwise outline is covered.
void triangulate(std::span<const Vertex> outline, auto&& triangle) {
    std::vector<std::size_t> left(outline.size());
    std::iota(left.begin(), left.end(), 0);
    const auto at = [&](std::size_t i) { return outline[left[i % left.size()]].position; };
    const auto is_dent = [&](std::size_t i) { return cross(at(i + 1) - at(i), at(i + 2) - at(i + 1)) < -0.01F; };
    const auto is_ear = [&](std::size_t i) {
        for (std::size_t other = 3; other < left.size(); ++other) {
            if (is_inside(at(i + other), at(i), at(i + 1), at(i + 2))) return false;
        }
        return !is_dent(i);
    };
    const auto find = [&](auto&& holds) {
        std::size_t i = 0;
        while (i < left.size() && !holds(i)) ++i;
        return i;
    };

    // Ears are cut off until what is left is convex, as most shapes are from the start.
    while (left.size() > 3 && find(is_dent) < left.size()) {
        const std::size_t ear = find(is_ear);
        if (ear == left.size()) break;
        triangle(left[ear], left[(ear + 1) % left.size()], left[(ear + 2) % left.size()]);
        left.erase(left.begin() + (ear + 1) % left.size());
    }
    for (std::size_t i = 2; i < left.size(); ++i) triangle(left[0], left[i - 1], left[i]);
}

}  // namespace

void Canvas::fill(Rect box, Color color, float radius) {
    gradient(box, color, color, radius);
}

void Canvas::gradient(Rect box, Color top, Color bottom, float radius) {
    if (box.w <= 0 || box.h <= 0) return;
    box = snapped(box);
    trace_box(box, radius, top);
    if (top != bottom) {
        const Vec2 origin = to_pixels_(box.corner());
        const Vec2 down = to_pixels_.y_axis * box.h;
        for (Vertex& vertex : outline_) {
            const float depth = cross(to_pixels_.x_axis, vertex.position - origin) / cross(to_pixels_.x_axis, down);
            vertex.color = top.towards(bottom, depth > 0 ? std::min(depth, 1.0F) : 0);
        }
    }
    fill_outline(0);
}

void Canvas::outline(Rect box, Color color, float width, float radius) {
    trace_box(snapped(box).inset(width / 2), radius - width / 2, color);
    stroke_outline(width, true);
}

void Canvas::shadow(Rect box, Color color, float radius, float blur) {
    trace_box(box, std::max(radius, blur * 0.6F), color);
    fill_outline(blur);
}

void Canvas::ellipse(Vec2 centre, Vec2 radii, Color color) {
    outline_.clear();
    trace_arc(centre, radii, 0, 2 * pi, color);
    fill_outline(0);
}

void Canvas::ring(Vec2 centre, float radius, float width, Color color, float share) {
    outline_.clear();
    trace_arc(centre, {radius, radius}, -pi / 2, 2 * pi * std::clamp(share, 0.0F, 1.0F), color);
    stroke_outline(width, share >= 1);
}

void Canvas::glow(Vec2 centre, Vec2 radii, Color color) {
    constexpr int rings = 5;
    outline_.clear();
    trace_arc(centre, radii, 0, 2 * pi, color);
    normals_.clear();
    for (const Vertex& vertex : outline_) normals_.push_back(vertex.position - to_pixels_(centre));
    std::array<Contour, rings + 1> contours{};
    for (int i = 0; i <= rings; ++i) {
        const float out = static_cast<float>(i) / rings;
        contours[i] = {out - 1, (1 - out * out) * (1 - out * out)};
    }
    add_bands(contours, true);
}

void Canvas::polygon(Points corners, Color color, float blur) {
    trace(corners, color);
    fill_outline(blur);
}

void Canvas::path(Points points, float width, Color color) {
    trace(points, color);
    stroke_outline(width, false);
    // A round end overlaps the line, which would show if it were see-through.
    if (points.size() > 1 && width >= 2.5F && color.faded(opacity_).a == 255) {
        circle(points.front(), width / 2, color);
        circle(points.back(), width / 2, color);
    }
}

void Canvas::loop(Points corners, float width, Color color) {
    trace(corners, color);
    stroke_outline(width, true);
}

void Canvas::trace(Points points, Color color) {
    outline_.clear();
    for (const Vec2 point : points) outline_.push_back({to_pixels_(point), color});
}

void Canvas::trace_box(Rect box, float radius, Color color) {
    radius = std::min({radius, box.w / 2, box.h / 2});
    if (radius * scale_ < 1) return trace({box.at(0, 0), box.at(1, 0), box.at(1, 1), box.at(0, 1)}, color);
    outline_.clear();
    const Rect centres = box.inset(radius);
    float from = 0;
    for (const Vec2 centre : {centres.at(1, 1), centres.at(0, 1), centres.at(0, 0), centres.at(1, 0)}) {
        trace_arc(centre, {radius, radius}, from, pi / 2, color);
        from += pi / 2;
    }
}

void Canvas::trace_arc(Vec2 centre, Vec2 radii, float from, float sweep, Color color) {
    // Enough sides to stay within a sixth of a pixel of the true curve.
    const float pixels = std::max(to_pixels_.x_axis.length() * radii.x, to_pixels_.y_axis.length() * radii.y);
    const int sides = 1 + static_cast<int>(sweep * 0.9F * std::sqrt(std::max(pixels, 2.0F)));
    for (int i = 0; i <= sides; ++i) {
        const Vec2 out = direction(from + sweep * i / sides);
        outline_.push_back({to_pixels_(centre + Vec2{out.x * radii.x, out.y * radii.y}), color});
    }
}

/// For each point, the step that moves both of its edges one pixel outwards.
void Canvas::find_normals(bool is_closed) {
    const auto is_same = [](const Vertex& a, const Vertex& b) {
        return dot(a.position - b.position, a.position - b.position) < 0.001F;
    };
    outline_.erase(std::unique(outline_.begin(), outline_.end(), is_same), outline_.end());
    if (is_closed && outline_.size() > 1 && is_same(outline_.front(), outline_.back())) outline_.pop_back();

    const std::size_t count = outline_.size();
    const auto normal_of_edge = [&](std::size_t from) {
        return -(outline_[(from + 1) % count].position - outline_[from].position).unit().across();
    };
    normals_.clear();
    if (count < 2) return outline_.clear();
    Vec2 before = normal_of_edge(is_closed ? count - 1 : 0);
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 after = is_closed || i + 1 < count ? normal_of_edge(i) : before;
        const Vec2 middle = (before + after) / 2;
        normals_.push_back(middle.unit() / std::max(middle.length(), 1 / longest_miter));
        before = after;
    }
}

Vertex Canvas::on_contour(std::size_t index, Contour contour) const {
    const Vertex& point = outline_[index];
    return {point.position + normals_[index] * contour.offset, point.color.faded(contour.opacity * opacity_)};
}

void Canvas::add_bands(std::span<const Contour> contours, bool is_closed) {
    use({});
    const std::size_t count = outline_.size();
    for (std::size_t band = 1; band < contours.size(); ++band) {
        for (std::size_t i = is_closed ? 0 : 1; i < count; ++i) {
            const std::size_t last = (i == 0 ? count : i) - 1;
            const Vertex inner = on_contour(last, contours[band - 1]);
            const Vertex outer = on_contour(i, contours[band]);
            list_.vertices.insert(list_.vertices.end(), {inner, on_contour(last, contours[band]), outer,  //
                                                         inner, outer, on_contour(i, contours[band - 1])});
        }
    }
}

void Canvas::fill_outline(float blur) {
    float area = 0;
    for (std::size_t i = 2; i < outline_.size(); ++i) {
        area += cross(outline_[i - 1].position - outline_[0].position, outline_[i].position - outline_[0].position);
    }
    if (area == 0) return;
    if (area < 0) std::ranges::reverse(outline_);
    find_normals(true);

    const float edge = std::max(1.0F, blur * scale_);
    const std::array<Contour, 2> crisp{{{-0.5F, 1}, {0.5F, 0}}};
    const std::array<Contour, 4> soft{{{-edge / 2, 1}, {-edge / 5, 0.78F}, {edge / 5, 0.22F}, {edge / 2, 0}}};
    add_bands(edge > 1 ? std::span<const Contour>(soft) : crisp, true);
    triangulate(outline_, [&](auto... corners) { (list_.vertices.push_back(on_contour(corners, soft[0])), ...); });
}

void Canvas::stroke_outline(float width, bool is_closed) {
    find_normals(is_closed);
    const float pixels = width * std::sqrt(std::abs(cross(to_pixels_.x_axis, to_pixels_.y_axis)));
    if (pixels <= 1) {
        add_bands(std::array<Contour, 3>{{{-1, 0}, {0, pixels}, {1, 0}}}, is_closed);
    } else {
        const float core = (pixels - 1) / 2;
        add_bands(std::array<Contour, 4>{{{-core - 1, 0}, {-core, 1}, {core, 1}, {core + 1, 0}}}, is_closed);
    }
}

}  // namespace hanpan::ui
