#include "app/games/dodge/volley_art.hpp"

#include "app/ui/easing.hpp"
#include "engine/dodge/bullets.hpp"
#include "engine/dodge/patterns.hpp"

namespace hanpan::dodge {
namespace {

using namespace ui;

/// A colour tells how bullets behave: red ones come for you, amber ones spread, and blue ones cross the whole field.
Color color_of(const Recipe& recipe) {
    if (recipe.boss) return rgb(0x7f5cff);
    if (recipe.aimed) return rgb(0xff3d68);
    return recipe.is_line() ? rgb(0x22d3ee) : rgb(0xffa51f);
}

Vec2 way_of(const Volley& volley) {
    return in_units(along(volley.heading, units(100))).unit();
}

Vec2 on_rim(const Field& field, Vec2 at) {
    return {std::clamp(at.x, field.box.x, field.box.right()), std::clamp(at.y, field.box.y, field.box.bottom())};
}

void draw_chevron(Canvas& canvas, Vec2 tip, Vec2 way, Color color) {
    const Vec2 back = tip - way * 10;
    canvas.path({back + way.across() * 11, tip, back - way.across() * 11}, 4, color);
}

/// Where the middle of a volley crosses the edge. An aimed one may come in at a slant.
Vec2 entrance(const Field& field, const Volley& volley) {
    const Vec2 origin = field.at(volley.origin);
    const Vec2 inwards = on_rim(field, origin) - origin;
    const float steepness = std::max(0.2F, dot(way_of(volley), inwards.unit()));
    return on_rim(field, origin + way_of(volley) * (inwards.length() / steepness));
}

void warn_of_point(const Field& field, const Volley& volley, float grown) {
    const Recipe& recipe = recipe_of(volley.pattern);
    const Color color = color_of(recipe);
    const Vec2 way = way_of(volley);
    const Vec2 rim = entrance(field, volley);
    field.canvas.glow(rim, Vec2{56, 56} * grown, color.faded(0.7F));
    field.canvas.circle(rim, 11 * grown, color);
    if (field.since(volley.tick) > 0) return;

    for (const float reach : {32.0F, 48.0F}) draw_chevron(field.canvas, rim + way * (reach * grown), way, color);
    if (recipe.aimed) field.canvas.line(rim, rim + way * (260 * grown), 2, color.faded(0.35F));
}

void warn_of_line(const Field& field, const Volley& volley, float grown) {
    const Recipe& recipe = recipe_of(volley.pattern);
    const Color color = color_of(recipe);
    const Vec2 way = way_of(volley);
    const Vec2 rim = entrance(field, volley);
    const bool is_coming = field.since(volley.tick) <= 0;
    const float gap = field.size(recipe.gap) / 2;
    for (const Vec2 side : {way.across(), -way.across()}) {
        const Vec2 from = rim + side * gap;
        const Vec2 to = rim + side * field.box.w;
        field.canvas.line(from, to, (is_coming ? 44 : 18) * grown, color.faded(0.22F));
        field.canvas.line(from, to, 8, color);
        for (float reach = 40; is_coming && reach < field.box.w; reach += 80) {
            draw_chevron(field.canvas, from + side * reach + way * (38 * grown), way, color);
        }
    }
}

/// A firework's shell is followed to where it will burst.
void mark_burst(const Field& field, const Volley& volley) {
    const Recipe& recipe = recipe_of(volley.pattern);
    const Vec2 burst = field.at(volley.origin + along(volley.heading, recipe.carry));
    field.canvas.ring(burst, 26, 2, color_of(recipe).faded(0.6F));
    field.canvas.ring(burst, 12, 2, color_of(recipe).faded(0.35F));
}

void draw_bullet(Canvas& canvas, Pattern pattern, float radius, float halo) {
    const Color color = color_of(recipe_of(pattern));
    canvas.glow({}, {halo, halo}, color);
    canvas.circle({}, radius, color.lighter(0.1F));
    if (pattern == Pattern::quiz) return canvas.label("F", {}, {theme::large, theme::white});
    canvas.circle({}, radius * 0.58F, theme::white);
}

float swept_by_blast(const Field& field) {
    const std::optional<Blast>& blast = field.state.blast;
    return blast ? field.size(units(1200)) * (1 - field.left_of(notice, blast->tick)) : 0;
}

}  // namespace

void draw_warnings(const Field& field) {
    for (const Volley& volley : field.state.volleys) {
        const float shown = field.since(volley.tick - warning_time) / warning_time;
        if (shown <= 0) continue;
        const float arrived = ease_out(between(shown, 0, 0.6F));
        const float grown = field.reduces_motion ? 1 : arrived;
        const auto fading = field.canvas.faded(arrived);
        if (has_shell(volley, field.state.tick)) mark_burst(field, volley);
        if (!is_firing(volley, field.state.tick)) continue;
        recipe_of(volley.pattern).is_line() ? warn_of_line(field, volley, grown) : warn_of_point(field, volley, grown);
    }
}

void draw_bullets(const Field& field) {
    const std::optional<Blast>& blast = field.state.blast;
    const Vec2 blast_centre = blast ? field.at(blast->at) : Vec2{};
    const float swept = swept_by_blast(field);

    std::vector<Bullet> bullets;
    find_bullets(field.state, bullets);
    // Each run of bullets that look alike is one stamp.
    std::vector<Vec2> centres;
    for (auto bullet = bullets.begin(); bullet != bullets.end(); ++bullet) {
        const Vec2 centre = mix(field.at(bullet->path.from), field.at(bullet->path.to), field.fraction);
        if ((centre - blast_centre).length() >= swept) centres.push_back(centre);
        const auto next = bullet + 1;
        if (next != bullets.end() && next->pattern == bullet->pattern && next->radius == bullet->radius) continue;

        const float radius = field.size(bullet->radius);
        // The Professor's come in thousands, where wide glows would run together and cost most of a frame.
        const float halo = radius + (recipe_of(bullet->pattern).boss ? 2.5F : 6);
        const std::string key = std::string("dodge.").append(name_of(bullet->pattern));
        field.canvas.stamp(key, {2 * halo, 2 * halo}, centres,
                           [&] { draw_bullet(field.canvas, bullet->pattern, radius, halo); });
        centres.clear();
    }
}

void draw_blast(const Field& field) {
    const float swept = swept_by_blast(field);
    if (swept <= 30) return;
    const Vec2 blast_centre = field.at(field.state.blast->at);
    field.canvas.ring(blast_centre, swept - 15, 30, theme::gold.faded(0.2F));
    field.canvas.ring(blast_centre, swept, 5, theme::gold.faded(0.9F));
}

std::optional<float> professors_place(const State& state) {
    std::optional<float> place = state.has_boss() ? std::optional{0.5F} : std::nullopt;
    for (const Volley& volley : state.volleys) {
        const bool is_shown = volley.tick - warning_time <= state.tick;
        if (recipe_of(volley.pattern).boss && is_shown && (place || is_firing(volley, state.tick))) {
            place = in_units(volley.origin.x) / in_units(field_size.x);
        }
    }
    return place;
}

}  // namespace hanpan::dodge
