#include "app/games/marble/pieces.hpp"

#include "app/ui/seat_mark.hpp"
#include "engine/marble/board.hpp"

namespace hanpan::marble {

using namespace ui;

namespace {

constexpr float slope = 0.6F;
constexpr Color plaster = rgb(0xfff6e2);
constexpr Color stone = rgb(0xdfe2ea);
constexpr Color window = rgb(0x39435c);

/// A box seen from one corner.
struct Block {
    Vec2 foot;
    float half = 0;
    float height = 0;

    Vec2 left(float up) const { return foot + Vec2{-half, -up}; }
    Vec2 right(float up) const { return foot + Vec2{half, -up}; }
    Vec2 front(float up) const { return foot + Vec2{0, half * slope - up}; }
    Vec2 back(float up) const { return foot + Vec2{0, -half * slope - up}; }

    void draw(Canvas& canvas, Color color) const {
        canvas.loop({left(0), front(0), right(0), right(height), back(height), left(height)}, 1.6F, theme::ink);
        canvas.polygon({left(0), front(0), right(0), right(height), back(height), left(height)}, color);
        canvas.polygon({front(0), right(0), right(height), front(height)}, color.darker(0.22F));
        canvas.polygon({left(height), front(height), right(height), back(height)}, color.lighter(0.3F));
    }

    void draw_roof(Canvas& canvas, float rise, Color color) const {
        const Block eaves{foot, half + 2, height - 1};
        const Vec2 peak = foot - Vec2{0, height + rise};
        const float up = eaves.height;
        canvas.loop({eaves.left(up), eaves.front(up), eaves.right(up), peak}, 1.6F, theme::ink);
        canvas.polygon({eaves.left(up), eaves.front(up), eaves.right(up), peak}, color);
        canvas.polygon({eaves.front(up), eaves.right(up), peak}, color.darker(0.25F));
    }

    /// `across` runs from -1 at the left edge to 1 at the right.
    void draw_opening(Canvas& canvas, float across, float up, float tall) const {
        const Vec2 sill = mix(front(up), across < 0 ? left(up) : right(up), std::abs(across));
        const Vec2 wide{1.5F, (across < 0 ? 1.5F : -1.5F) * slope};
        const Vec2 high{0, -tall};
        canvas.polygon({sill - wide, sill + wide, sill + wide + high, sill - wide + high}, window);
    }
};

void draw_badge(Canvas& canvas, Vec2 centre, float radius, Seat owner) {
    canvas.polygon(seat_shape(owner, centre, radius + 1.6F), theme::ink);
    canvas.polygon(seat_shape(owner, centre, radius), theme::white);
}

void draw_flag(Canvas& canvas, Vec2 foot, Seat owner) {
    const Rect cloth{foot.x - 7, foot.y - 27, 19, 15};
    canvas.ellipse(foot + Vec2{-7, 1}, {5, 2.5F}, theme::ink.faded(0.5F));
    canvas.line(foot + Vec2{-7, 1}, foot + Vec2{-7, -28}, 2, theme::ink);
    canvas.fill(cloth.inset(-1), theme::ink, 3);
    canvas.fill(cloth, theme::seat_color(owner), 2);
    draw_badge(canvas, cloth.centre(), 3.6F, owner);
}

void draw_cottage(Canvas& canvas, Vec2 foot, Seat owner) {
    const Block house{foot, 11, 10};
    house.draw(canvas, plaster);
    house.draw_opening(canvas, -0.5F, 0, 6);
    house.draw_opening(canvas, 0.5F, 3, 4);
    house.draw_roof(canvas, 16, theme::seat_color(owner));
    draw_badge(canvas, foot - Vec2{0, 13}, 2.8F, owner);
}

void draw_manor(Canvas& canvas, Vec2 foot, Seat owner) {
    const Block hall{foot, 15, 19};
    hall.draw(canvas, plaster);
    for (const float across : {-0.72F, -0.3F, 0.3F, 0.72F}) {
        hall.draw_opening(canvas, across, 11, 4);
        hall.draw_opening(canvas, across, across == -0.3F ? 0 : 3, across == -0.3F ? 7 : 4);
    }
    Block{foot + Vec2{9, -22}, 2.5F, 11}.draw(canvas, rgb(0xb9694d));
    hall.draw_roof(canvas, 18, theme::seat_color(owner));
    draw_badge(canvas, foot - Vec2{0, 21}, 3.4F, owner);
}

void draw_keep(Canvas& canvas, Vec2 foot, Seat owner) {
    const Color color = theme::seat_color(owner);
    const auto draw_tower = [&](const Block& tower, float rise) {
        tower.draw(canvas, stone);
        tower.draw_opening(canvas, -0.5F, tower.height - 8, 4);
        tower.draw_roof(canvas, rise, color);
    };
    const Block wall{foot, 16, 12};
    wall.draw(canvas, stone.darker(0.08F));
    draw_tower({foot - Vec2{0, 11}, 8, 17}, 15);
    draw_tower({foot + Vec2{-13, 1}, 5, 19}, 12);
    draw_tower({foot + Vec2{13, 1}, 5, 19}, 12);
    canvas.polygon(seat_shape(owner, foot - Vec2{0, 2}, 6.6F), theme::ink);
    seat_mark(canvas, owner, foot - Vec2{0, 2}, 5);
}

}  // namespace

void draw_building(Canvas& canvas, Vec2 foot, Building level, Seat owner) {
    switch (level) {
    case Building::none: return;
    case Building::land: return draw_flag(canvas, foot, owner);
    case Building::cottage: return draw_cottage(canvas, foot, owner);
    case Building::manor: return draw_manor(canvas, foot, owner);
    case Building::keep: return draw_keep(canvas, foot, owner);
    }
}

void draw_token(Canvas& canvas, Vec2 foot, Seat seat, float lift, bool is_moving) {
    canvas.ellipse(foot, {9, 4}, theme::black.faded(0.35F));
    if (is_moving) canvas.glow(foot - Vec2{0, 15 + lift}, {24, 30}, theme::gold);
    const auto raised = canvas.moved(foot - Vec2{0, lift});
    const auto draw_pawn = [&](float grown, Color color) {
        canvas.polygon({{-5 - grown, -1}, {-1 - grown, -19}, {1 + grown, -19}, {5 + grown, -1}}, color);
        canvas.ellipse({0, -1.5F}, {5.4F + grown, 2 + grown}, color);
        canvas.polygon(seat_shape(seat, {0, -23}, 5.8F + grown * 1.15F), color);
    };
    draw_pawn(3, theme::ink);
    draw_pawn(1.8F, theme::white);
    draw_pawn(0, theme::seat_color(seat));
}

void draw_figure(Canvas& canvas, Vec2 foot, Tile tile, float size) {
    canvas.picture(picture_of(tile), {foot.x - size / 2, foot.y - size * 0.8F, size, size});
}

std::string picture_of(Tile tile) {
    return "marble/art/" + board()[tile].id;
}

std::string picture_of(Card card) {
    return std::string("marble/art/cards/").append(name_of(card));
}

Color color_of(Tile tile) {
    constexpr std::array<Color, region_count> regions{rgb(0xbfe39a), rgb(0x86cfae), rgb(0xa5dcf2), rgb(0xa9bdf5),
                                                      rgb(0xf7bcd8), rgb(0xcdb0f0), rgb(0xf8cf8f), rgb(0xf4a491)};
    const Site& site = board()[tile];
    if (site.region) return regions[*site.region];
    if (tile.is_corner()) return rgb(0xffd877);
    return site.kind == Kind::wonder ? rgb(0xd5dbe6) : theme::paper;
}

}  // namespace hanpan::marble
