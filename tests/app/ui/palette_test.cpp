#include <algorithm>
#include <cmath>

#include "app/ui/theme.hpp"
#include "tests/catch.hpp"

using namespace hanpan;
using namespace hanpan::ui;

namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

struct Vision {
    const char* name;
    Matrix sees;
};

/// From Machado, Oliveira and Fernandes (2009), at full severity, on linear light.
constexpr std::array<Vision, 4> visions{{
    {"typical", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"protan", {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}}},
    {"deutan", {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}}},
    {"tritan", {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}},
}};

Triple times(const Matrix& matrix, Triple by) {
    const auto row = [&](int i) { return matrix[i][0] * by[0] + matrix[i][1] * by[1] + matrix[i][2] * by[2]; };
    return {row(0), row(1), row(2)};
}

Triple light_of(Color color) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return {linear(color.r / 255.0), linear(color.g / 255.0), linear(color.b / 255.0)};
}

/// In Oklab, where black is 1 from white.
Triple seen(Color color, const Vision& vision) {
    constexpr Matrix to_cones{
        {{0.412221, 0.536333, 0.051446}, {0.211903, 0.680700, 0.107397}, {0.088302, 0.281719, 0.629979}}};
    constexpr Matrix to_oklab{
        {{0.210454, 0.793618, -0.004072}, {1.977998, -2.428592, 0.450594}, {0.025904, 0.782772, -0.808676}}};
    Triple light = times(vision.sees, light_of(color));
    for (double& part : light) part = std::clamp(part, 0.0, 1.0);
    Triple cones = times(to_cones, light);
    for (double& part : cones) part = std::cbrt(part);
    return times(to_oklab, cones);
}

double distance(Color one, Color other, const Vision& vision) {
    const Triple a = seen(one, vision);
    const Triple b = seen(other, vision);
    return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

double contrast(Color bright, Color dark) {
    const auto luminance = [](Color color) {
        const Triple light = light_of(color);
        return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2];
    };
    return (luminance(bright) + 0.05) / (luminance(dark) + 0.05);
}

}  // namespace

TEST_CASE("the simulated eyes confuse what colour-blind players confuse") {
    const auto [typical, protan, deutan, tritan] = visions;
    for (const auto& [vision, one, other] : {std::tuple{protan, rgb(0x9aa0ff), rgb(0xd98cf0)},
                                             {deutan, rgb(0x4db8ff), rgb(0xd98cf0)},
                                             {tritan, rgb(0x4db8ff), rgb(0x3ecf9a)}}) {
        INFO(vision.name);
        CHECK(distance(one, other, typical) > 0.08);
        CHECK(distance(one, other, vision) < 0.04);
    }
}

TEST_CASE("any two seats' colours differ for every kind of vision, and the first four's most") {
    for (const Vision& vision : visions) {
        for (const Seat one : every_seat(max_seats)) {
            for (const Seat other : every_seat(one.index())) {
                INFO(vision.name << ": seats " << other.index() << " and " << one.index());
                CHECK(distance(theme::seat_color(one), theme::seat_color(other), vision) >
                      (one.index() < 4 ? 0.1 : 0.08));
            }
        }
    }
}

TEST_CASE("a seat's colour can be read on a panel, and ink can be read on it") {
    for (const Seat seat : every_seat(max_seats)) {
        INFO(seat.index());
        CHECK(contrast(theme::seat_color(seat), theme::panel) >= 4.5);
        CHECK(contrast(theme::seat_color(seat), theme::ink) >= 4.5);
    }
}
