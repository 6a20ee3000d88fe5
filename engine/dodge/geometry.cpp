#include "engine/dodge/geometry.hpp"

#include <array>
#include <cmath>

#include "engine/core/json/value.hpp"
#include "engine/core/json/writer.hpp"

namespace hanpan::dodge {
namespace {

constexpr int full_turn = degrees(360).count();
constexpr int half_turn = full_turn / 2;
constexpr int quarter_turn = full_turn / 4;
constexpr std::int64_t whole = Direction::whole;

/// By Taylor's series in fixed point: std::sin may differ between machines in its last bit.
constexpr std::int64_t first_quarter_sine(int angle) {
    constexpr std::int64_t pi = 843'314'857;
    const std::int64_t radians = pi * angle / half_turn;
    std::int64_t sum = 0;
    std::int64_t term = radians;
    for (std::int64_t power = 1; term != 0; power += 2) {
        sum += term;
        term = -term * radians / whole * radians / whole / ((power + 1) * (power + 2));
    }
    return angle == quarter_turn ? whole : sum;
}

/// A turn and a quarter, so that a cosine is the sine a quarter further on.
constexpr auto sines = [] {
    std::array<std::int32_t, full_turn + quarter_turn> table{};
    for (int angle = 0; angle < full_turn + quarter_turn; ++angle) {
        const int in_half = angle % half_turn;
        const std::int64_t sine = first_quarter_sine(in_half > quarter_turn ? half_turn - in_half : in_half);
        table[angle] = static_cast<std::int32_t>(angle % full_turn < half_turn ? sine : -sine);
    }
    return table;
}();

int within_a_turn(Angle angle) {
    const int rest = angle.count() % full_turn;
    return rest < 0 ? rest + full_turn : rest;
}

}  // namespace

Direction::Direction(Angle heading)
    : cosine_(sines[within_a_turn(heading) + quarter_turn]), sine_(sines[within_a_turn(heading)]) {}

Angle heading_of(Point offset) {
    Angle heading = offset.y < Length{} ? degrees(180) : degrees(0);
    for (int step = 1024; step > 0; step /= 2) {
        const Angle further = heading + Angle{step};
        if (cross(along(further, units(1000)), offset) >= 0) heading = further;
    }
    return Angle{within_a_turn(heading)};
}

std::int64_t squared_miss(Path one, Path other) {
    const Point before = one.from - other.from;
    const Point after = one.to - other.to;
    const Point drift = after - before;
    if (dot(before, drift) >= 0) return squared(before);
    if (dot(after, drift) <= 0) return squared(after);
    const std::int64_t area = cross(before, drift);
    return area * area / squared(drift);
}

}  // namespace hanpan::dodge

namespace hanpan::json {

void Codec<dodge::Length>::write(Writer& out, dodge::Length length) {
    if (length.count() % dodge::parts_per_unit == 0) return out.integer(length.count() / dodge::parts_per_unit);
    out.number(std::round(length.count() * 100.0 / dodge::parts_per_unit) / 100);
}

dodge::Length Codec<dodge::Length>::read(const Value& in, Rule) {
    constexpr double furthest = 2000;
    const double length = in.number();
    if (std::abs(length) > furthest) throw Error("far outside the field");
    return dodge::Length{static_cast<int>(std::lround(length * dodge::parts_per_unit))};
}

}  // namespace hanpan::json
