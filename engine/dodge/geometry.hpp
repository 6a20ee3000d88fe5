#pragma once

#include <cstdint>

#include "engine/core/amount.hpp"
#include "engine/core/json/description.hpp"

/// Whole-number geometry, so that every machine computes the same positions.
namespace hanpan::dodge {

/// In sixtieths of a field unit, so that a speed in units a second is also the length of one tick's step.
using Length = Amount<struct LengthUnit>;
constexpr int parts_per_unit = 60;

constexpr Length units(int count) {
    return Length{count * parts_per_unit};
}
constexpr float in_units(Length length) {
    return static_cast<float>(length.count()) / parts_per_unit;
}
constexpr std::int64_t squared(Length length) {
    return std::int64_t{length.count()} * length.count();
}
/// In tenths of a degree, clockwise from the right.
using Angle = Amount<struct AngleUnit>;

constexpr Angle degrees(int count) {
    return Angle{count * 10};
}

/// Right and down from the field's top left corner, or from another point.
struct Point {
    Length x;
    Length y;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(int times) const { return {x * times, y * times}; }
    bool operator==(const Point&) const = default;

    static void describe(auto& self, auto& field) {
        field("x", self.x);
        field("y", self.y);
    }
};

constexpr std::int64_t dot(Point a, Point b) {
    return std::int64_t{a.x.count()} * b.x.count() + std::int64_t{a.y.count()} * b.y.count();
}
constexpr std::int64_t cross(Point a, Point b) {
    return std::int64_t{a.x.count()} * b.y.count() - std::int64_t{a.y.count()} * b.x.count();
}
constexpr std::int64_t squared(Point offset) {
    return dot(offset, offset);
}

/// What something covers in one tick.
struct Path {
    Point from;
    Point to;
};

/// An angle's cosine and sine, looked up once for any number of steps that way.
class Direction {
public:
    static constexpr std::int64_t whole = 1 << 28;

    explicit Direction(Angle heading);

    Point operator*(Length length) const { return {part(cosine_, length), part(sine_, length)}; }

private:
    static Length part(std::int64_t ratio, Length length) {
        return Length{static_cast<int>(ratio * length.count() / whole)};
    }

    std::int32_t cosine_;
    std::int32_t sine_;
};

/// The offset of that length in that direction.
inline Point along(Angle heading, Length length) {
    return Direction(heading) * length;
}

/// The direction of an offset, from 0 up to a full turn.
Angle heading_of(Point offset);

/// The square of the least distance between two things that cover their paths in the same time.
std::int64_t squared_miss(Path one, Path other);

/// Whether two things that cover their paths in the same time come closer than `reach` at any moment of it.
inline bool touch(Path one, Path other, Length reach) {
    const Point before = one.from - other.from;
    const Point after = one.to - other.to;
    const auto stays_apart = [reach](Length a, Length b) {
        return (a > reach && b > reach) || (a < -reach && b < -reach);
    };
    if (stays_apart(before.x, after.x) || stays_apart(before.y, after.y)) return false;
    return squared_miss(one, other) < squared(reach);
}

}  // namespace hanpan::dodge

namespace hanpan::json {

class Value;
class Writer;
template <class T>
struct Codec;

/// JSON has field units to two decimals, which is enough to get the same length back.
template <>
struct Codec<dodge::Length> {
    static void write(Writer& out, dodge::Length length);
    static dodge::Length read(const Value& in, Rule);
};

}  // namespace hanpan::json
