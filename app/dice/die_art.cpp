// Dice are convex, so they need no depth buffer: whatever faces the eye is seen.
#include "app/dice/die_art.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "app/dice/halo.hpp"
#include "app/dice/skin.hpp"
#include "app/ui/easing.hpp"

namespace hanpan::dice {
namespace {

using glm::vec3;
using ui::Color;
using ui::Vec2;

/// Turns the floor's axes into the eye's: x to the right, y up the screen, z towards the eye.
glm::quat to_eye() {
    return glm::angleAxis(-tilt, vec3{1, 0, 0});
}

Vec2 on_screen(vec3 seen) {
    return {seen.x, -seen.y};
}

/// A die as the eye sees it.
struct Seen {
    const Sight& sight;
    const Solid& solid;
    glm::mat3 turn;
    Vec2 centre;
    float size;  ///< Units to a die's length.

    Vec2 along(vec3 offset) const { return on_screen(turn * offset) * size; }
    Vec2 at(vec3 place) const { return centre + along(place); }
};

/// Glossy plastic under a lamp at the upper left. The lamp is near, so that even a flat face has a sheen across it.
Color lit(const Sight& sight, vec3 place, vec3 normal) {
    constexpr vec3 lamp{-1.3F, 2.9F, 5.6F};
    constexpr vec3 shade{0.6F, 0.56F, 0.54F};
    const vec3 to_lamp = glm::normalize(lamp - place);
    const float daylight = std::pow(std::clamp(0.3F + 0.74F * glm::dot(normal, to_lamp), 0.0F, 1.0F), 2.5F);
    const float mirrored = std::max(0.0F, glm::dot(normal, glm::normalize(to_lamp + vec3{-0.75F, 0.7F, 0.5F})));
    const float gleam = 0.45F * std::pow(mirrored, 30.0F) + 0.14F * sight.pop;
    const vec3 body = vec3(sight.color.r, sight.color.g, sight.color.b) * glm::mix(shade, vec3{1}, daylight);
    const vec3 color = glm::mix(body, vec3{255}, gleam);
    const auto byte = [](float value) { return static_cast<std::uint8_t>(value); };
    return {byte(color.x), byte(color.y), byte(color.z)};
}

void draw_body(ui::Canvas& canvas, const Seen& die) {
    // The outline goes underneath, to smooth the edge of the triangles.
    std::vector<Vec2> corners;
    corners.reserve(die.solid.corners.size());
    for (const vec3& corner : die.solid.corners) corners.push_back(die.at(corner));
    const float rim = die.solid.rounding * die.size;
    const std::array<HaloRing, 2> rings{{{rim, 1}, {rim + 1 / canvas.pixels_per_unit(), 0}}};
    draw_halo(canvas, std::move(corners), rings, [&](Vec2 outward) {
        const vec3 normal = glm::normalize(vec3{outward.x, -outward.y, 0.15F});
        return lit(die.sight, normal * die.solid.radius, normal);
    });

    std::vector<ui::Vertex> triangles;
    const vec3 to_the_eye = vec3{0, 0, 1} * die.turn;
    for (const auto& triangle : skin_of(die.sight.shape)) {
        if (glm::dot(triangle[0].normal + triangle[1].normal + triangle[2].normal, to_the_eye) <= 0) continue;
        for (const auto& [place, normal] : triangle) {
            triangles.push_back({die.at(place), lit(die.sight, die.turn * place, die.turn * normal)});
        }
    }
    canvas.triangles(triangles);
}

bool is_pale(Color color) {
    return 0.3F * color.r + 0.59F * color.g + 0.11F * color.b > 140;
}

Color ink_on(Color body) {
    return is_pale(body) ? ui::theme::ink : ui::theme::white;
}

/// On a face whose circle has a radius of 1. The one is large, and red on a pale die, as on Korean dice.
void draw_pips(ui::Canvas& canvas, int number, Color body, Vec2 from_lamp) {
    constexpr float out = 0.66F;
    const float radius = number == 1 ? 0.42F : 0.26F;
    const Color ink = number == 1 && is_pale(body) ? ui::rgb(0xd8343c) : ink_on(body);
    const auto pip = [&](Vec2 centre) {
        canvas.circle(centre - from_lamp * 0.035F, radius + 0.01F, body.darker(0.4F));
        canvas.circle(centre, radius, ink);
    };
    if (number % 2 == 1) pip({});
    constexpr std::array<Vec2, 3> pairs{{{out, -out}, {out, out}, {out, 0}}};
    for (int pair = 0; pair < number / 2; ++pair) {
        pip(pairs[pair]);
        pip(-pairs[pair]);
    }
}

/// Likewise. `radius` is that circle's in units, so that the digits are made at about the size they are seen at.
void draw_number(ui::Canvas& canvas, int number, Color body, float radius) {
    const bool is_underlined = number == 6 || number == 9;
    const float height = number < 10 ? 1.85F : 1.55F;
    const float size = std::round(1.3F * height * radius);
    if (is_underlined) canvas.polygon({{-0.4F, 0.68F}, {0.4F, 0.68F}, {0.4F, 0.84F}, {-0.4F, 0.84F}}, ink_on(body));
    const Vec2 stretch = Vec2{number < 10 ? 1 : 0.88F, 1} * (height / size);
    const auto to_face = canvas.transformed({{0, is_underlined ? -0.14F : 0}, {stretch.x, 0}, {0, stretch.y}});
    // The font's bold is too thin for a die, so each number is struck twice, side by side.
    for (const float side : {-0.016F, 0.016F}) {
        canvas.label(std::to_string(number), {side * size, 0}, {.size = size, .color = ink_on(body)});
    }
}

void draw_marks(ui::Canvas& canvas, const Seen& die, float size_at_rest) {
    const bool has_pips = die.sight.shape == Shape::d6;
    for (int number = 1; number <= std::ssize(die.solid.faces); ++number) {
        const Face& face = die.solid.face(number);
        const float facing = (die.turn * face.normal).z;
        if (facing <= 0) continue;

        // Only the top is in full ink, so that nobody reads a side by mistake.
        const float on_top = ui::between((die.sight.pose.turn * face.normal).z, 0.68F, 0.97F);
        const auto faint =
            canvas.faded(ui::between(facing, 0.03F, 0.25F) * ui::mix(has_pips ? 0.6F : 0.15F, 1, on_top));
        const ui::Transform on_face{die.at(face.middle), die.along(face.right() * face.room),
                                    die.along(-face.up * face.room)};
        const auto placed = canvas.transformed(on_face);
        if (has_pips) {
            constexpr Vec2 down_right{0.55F, 0.83F};
            const Vec2 from_lamp{dot(on_face.x_axis.unit(), down_right), dot(on_face.y_axis.unit(), down_right)};
            draw_pips(canvas, number, die.sight.color, from_lamp);
        } else {
            draw_number(canvas, number, die.sight.color, face.room * size_at_rest);
        }
    }
}

/// The higher the die, the further off, softer and fainter its shadow. A second, close one sets it on the floor.
void draw_shadow(ui::Canvas& canvas, const Sight& sight, Vec2 origin, float die_size) {
    const Solid& solid = solid_of(sight.shape);
    const auto cast = [&](vec3 slant, float shrink, float blur, float darkness) {
        std::vector<Vec2> points;
        for (const vec3& corner : solid.corners) {
            const vec3 place = sight.pose.place + sight.pose.turn * corner * shrink;
            points.push_back(origin + on_screen(to_eye() * (place + slant * place.z)) * die_size);
        }
        const float width = blur * die_size;
        const std::array<HaloRing, 4> rings{{{0, 1}, {0.3F * width, 0.78F}, {0.7F * width, 0.22F}, {width, 0}}};
        const Color color = ui::theme::black.faded(darkness * sight.opacity);
        draw_halo(canvas, std::move(points), rings, [color](Vec2) { return color; });
    };
    const float height = std::max(0.0F, sight.pose.place.z - 0.55F) + 0.3F * sight.pop;
    const float contact = 1 - ui::between(height, 0, 0.5F);
    cast({0.3F, -0.2F, -1}, 0.8F, solid.rounding + 0.26F + 0.2F * height, 0.36F / (1 + 0.6F * height));
    if (contact > 0) cast({0.03F, 0, -1}, 0.92F, solid.rounding + 0.1F, 0.4F * contact);
}

}  // namespace

void draw_dice(ui::Canvas& canvas, std::vector<Sight> dice, Vec2 centre, float die_size) {
    // It is the dice that should look centred, and they stand above the floor.
    constexpr float resting_height = 0.5F;
    const Vec2 origin = centre - on_screen(to_eye() * skyward) * (resting_height * die_size);
    for (const Sight& sight : dice) draw_shadow(canvas, sight, origin, die_size);

    std::ranges::sort(dice, {}, [](const Sight& sight) { return (to_eye() * sight.pose.place).z; });
    for (const Sight& sight : dice) {
        const float nearness = 1 + 0.11F * (sight.pose.place.z - resting_height) + 0.13F * sight.pop;
        const Seen die{sight, solid_of(sight.shape), glm::mat3_cast(to_eye() * sight.pose.turn),
                       origin + on_screen(to_eye() * sight.pose.place) * die_size, nearness * die_size};
        const auto appearing = canvas.faded(sight.opacity);
        draw_body(canvas, die);
        draw_marks(canvas, die, die_size);
    }
}

}  // namespace hanpan::dice
