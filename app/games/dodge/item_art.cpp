#include "app/games/dodge/item_art.hpp"

#include "app/ui/easing.hpp"

namespace hanpan::dodge {
namespace {

using namespace ui;

/// Around (0, 0), inside a circle of radius 18.
void draw_sign(Canvas& canvas, ItemKind kind, Color color) {
    switch (kind) {
    case ItemKind::revive:
        canvas.fill({-3.5F, -10.5F, 7, 21}, color, 2);
        canvas.fill({-10.5F, -3.5F, 21, 7}, color, 2);
        break;
    case ItemKind::shield:
        canvas.polygon({{0, -11}, {9.5F, -7.5F}, {9, 2}, {5.5F, 8}, {0, 12}, {-5.5F, 8}, {-9, 2}, {-9.5F, -7.5F}},
                       color);
        break;
    case ItemKind::slow:
        canvas.polygon(
            {{-8, -10}, {8, -10}, {8, -7}, {1.5F, 0}, {8, 7}, {8, 10}, {-8, 10}, {-8, 7}, {-1.5F, 0}, {-8, -7}}, color);
        break;
    case ItemKind::bomb:
        canvas.circle({-1.5F, 2.5F}, 8.5F, color);
        canvas.line({2, -2}, {6, -6.5F}, 5, color);
        canvas.circle({9, -9.5F}, 2.5F, theme::white);
        break;
    }
}

}  // namespace

Color color_of(ItemKind kind) {
    constexpr EnumMap<ItemKind, Color> colors{{theme::good, rgb(0x8ccfff), rgb(0xc9b3ff), theme::gold}};
    return colors[kind];
}

void draw_item(Canvas& canvas, ItemKind kind, Vec2 centre, float radius, float left) {
    const Color color = color_of(kind);
    const float scale = radius / 18;
    const auto placed = canvas.transformed({centre, {scale, 0}, {0, scale}});
    canvas.circle({}, 18, color.towards(theme::night, 0.75F));
    canvas.ring({}, 19, 3, color.faded(0.25F));
    if (left > 0) canvas.ring({}, 19, 3, color, left);
    draw_sign(canvas, kind, color);
}

std::vector<Rect> draw_items(const Field& field, const text::Catalogue& say) {
    std::vector<Rect> taken;
    for (const Item& item : field.state.items) {
        const float age = field.since(item.tick);
        if (age <= 0) continue;
        const Vec2 centre = field.at(item.at);
        const float grown = field.reduces_motion ? 1 : overshoot(between(age, 0, 15));
        const float radius = field.size(item_radius) * grown + 1;
        const auto fading = field.canvas.faded(field.left_of(12, item.expiry()));
        field.canvas.glow(centre, Vec2{radius, radius} * 2.8F, color_of(item.kind).faded(0.45F));
        draw_item(field.canvas, item.kind, centre, radius, field.left_of(item_time, item.expiry()));
        const std::string name = say.word("dodge.item", item.kind);
        const TextStyle style{theme::tiny, color_of(item.kind)};
        const Rect tag = Rect::around(centre + Vec2{0, 34}, field.canvas.text_width(name, style) + 8, 16);
        field.canvas.label(name, tag.centre(), style);
        taken.insert(taken.end(), {Rect::around(centre, 2 * radius, 2 * radius), tag});
    }
    return taken;
}

}  // namespace hanpan::dodge
