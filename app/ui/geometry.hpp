#pragma once

#include <cmath>

/// Positions are in units: a 1280×800 window is 1280×800 units, and any other window is at least that many.
namespace hanpan::ui {

constexpr float pi = 3.14159265F;

struct Vec2 {
    float x = 0;
    float y = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(float divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr bool operator==(const Vec2&) const = default;

    float length() const { return std::sqrt(x * x + y * y); }
    /// Zero for one that is too short to have a length.
    Vec2 unit() const { return length() == 0 ? Vec2{} : *this / length(); }
    /// A quarter turn clockwise on the screen.
    constexpr Vec2 across() const { return {-y, x}; }
};

constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

constexpr float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

inline Vec2 direction(float radians) {
    return {std::cos(radians), std::sin(radians)};
}

constexpr float mix(float from, float to, float t) {
    return from + (to - from) * t;
}

constexpr Vec2 mix(Vec2 from, Vec2 to, float t) {
    return from + (to - from) * t;
}

/// Layouts are made by cutting strips off a rectangle:
///
///     Rect rest = ui.bounds().inset(20);
///     const Rect side = rest.cut_right(260, 20);
struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static constexpr Rect around(Vec2 centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    constexpr float right() const { return x + w; }
    constexpr float bottom() const { return y + h; }
    constexpr Vec2 corner() const { return {x, y}; }
    constexpr Vec2 size() const { return {w, h}; }
    constexpr Vec2 centre() const { return at(0.5F, 0.5F); }
    /// (0, 0) is the top left corner and (1, 1) the bottom right.
    constexpr Vec2 at(float across, float down) const { return {x + w * across, y + h * down}; }
    constexpr bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    constexpr bool overlaps(Rect other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    constexpr Rect inset(float margin) const { return inset(margin, margin); }
    constexpr Rect inset(float sides, float ends) const { return {x + sides, y + ends, w - 2 * sides, h - 2 * ends}; }
    constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, w, h}; }
    constexpr Rect centred(float width, float height) const { return around(centre(), width, height); }
    /// The largest rectangle of these proportions, in the middle of this one.
    constexpr Rect fitted(Vec2 proportions) const {
        const float scale = w / proportions.x < h / proportions.y ? w / proportions.x : h / proportions.y;
        return centred(proportions.x * scale, proportions.y * scale);
    }

    /// Each returns the strip, and leaves this rectangle smaller by the strip and the gap.
    constexpr Rect cut_left(float width, float gap = 0) {
        const Rect strip{x, y, width, h};
        *this = {x + width + gap, y, w - width - gap, h};
        return strip;
    }
    constexpr Rect cut_right(float width, float gap = 0) {
        w -= width + gap;
        return {right() + gap, y, width, h};
    }
    constexpr Rect cut_top(float height, float gap = 0) {
        const Rect strip{x, y, w, height};
        *this = {x, y + height + gap, w, h - height - gap};
        return strip;
    }
    constexpr Rect cut_bottom(float height, float gap = 0) {
        h -= height + gap;
        return {x, bottom() + gap, w, height};
    }

    /// One of `count` equal parts.
    constexpr Rect column(int index, int count, float gap = 0) const {
        const float step = (w + gap) / count;
        return {x + step * index, y, step - gap, h};
    }
    constexpr Rect row(int index, int count, float gap = 0) const {
        const float step = (h + gap) / count;
        return {x, y + step * index, w, step - gap};
    }
    constexpr Rect cell(int index, int columns, int rows, float gap = 0) const {
        return row(index / columns, rows, gap).column(index % columns, columns, gap);
    }

    constexpr bool operator==(const Rect&) const = default;
};

constexpr Rect mix(Rect from, Rect to, float t) {
    return {mix(from.x, to.x, t), mix(from.y, to.y, t), mix(from.w, to.w, t), mix(from.h, to.h, t)};
}

/// Takes (x, y) to origin + x_axis × x + y_axis × y.
struct Transform {
    Vec2 origin;
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};

    /// Stretches, then turns clockwise, about a point that stays put.
    static Transform about(Vec2 pivot, Vec2 stretch, float radians = 0) {
        const Vec2 right = direction(radians);
        Transform turned{{}, right * stretch.x, right.across() * stretch.y};
        turned.origin = pivot - turned(pivot);
        return turned;
    }

    constexpr Vec2 along(Vec2 offset) const { return x_axis * offset.x + y_axis * offset.y; }
    constexpr Vec2 operator()(Vec2 point) const { return origin + along(point); }
    /// First `inner`, then this.
    constexpr Transform operator*(const Transform& inner) const {
        return {(*this)(inner.origin), along(inner.x_axis), along(inner.y_axis)};
    }
};

}  // namespace hanpan::ui
