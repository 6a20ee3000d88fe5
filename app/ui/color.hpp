#pragma once

#include <algorithm>
#include <cstdint>

namespace hanpan::ui {

struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    /// Keeps `opacity` of what it had. Here and below, a share that overshoots 0 or 1 stops there.
    constexpr Color faded(float opacity) const {
        return {r, g, b, static_cast<std::uint8_t>(a * std::clamp(opacity, 0.0F, 1.0F))};
    }
    constexpr Color lighter(float amount) const { return towards({255, 255, 255, a}, amount); }
    constexpr Color darker(float amount) const { return towards({0, 0, 0, a}, amount); }
    constexpr Color towards(Color other, float t) const {
        t = std::clamp(t, 0.0F, 1.0F);
        const auto part = [t](int from, int to) { return static_cast<std::uint8_t>(from + (to - from) * t); };
        return {part(r, other.r), part(g, other.g), part(b, other.b), part(a, other.a)};
    }

    constexpr bool operator==(const Color&) const = default;
};

/// `rgb(0xff7a59)`
constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

}  // namespace hanpan::ui
