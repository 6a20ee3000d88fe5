#include "app/games/town/card_art.hpp"

#include <algorithm>

#include "app/games/coin_art.hpp"
#include "app/games/town/story.hpp"
#include "app/ui/seat_mark.hpp"

namespace hanpan::town {

using namespace ui;

namespace {

constexpr float landmark_words_height = 74;
/// Where a card's parts go.
struct Parts {
    bool is_tiny;  ///< It has room for its numbers and its name alone.
    bool is_small;
    bool is_tall;
    Rect scene;
    Rect name;
    Rect words;

    explicit Parts(Rect box)
        : is_tiny(box.w < 112 || box.h < 90), is_small(box.w < 145 || box.h < 130), is_tall(box.h > 190 && !is_small) {
        scene = box.inset(is_small ? 4 : 6);
        if (!is_tiny) words = scene.cut_bottom(is_tall ? box.h * 0.36F : is_small ? 15 : 17).inset(4, 0);
        name = scene.cut_bottom(is_tall ? 32 : is_tiny ? 16 : is_small ? 21 : 24, 1).inset(is_tiny ? 0 : 4, 0);
    }
};

Color backdrop_of(Colour colour) {
    constexpr EnumMap<Colour, Color> backdrops{{rgb(0xfbdcd4), rgb(0xcfe5fb), rgb(0xd5efd8), rgb(0xe7daf7)}};
    return backdrops[colour];
}

void draw_scene(Ui& ui, Card card, const Parts& parts) {
    Canvas& canvas = ui.canvas;
    const CardFace& face = face_of(card);
    const Color backdrop = backdrop_of(face.colour);
    canvas.gradient(parts.scene, backdrop, backdrop.lighter(0.3F), card_radius - 4);
    canvas.picture(picture_of(card), parts.scene.inset(2, 1));

    const TextStyle style{parts.is_small ? theme::small : theme::large, theme::white, Align::centre};
    const float height = parts.is_small ? 22 : 29;
    const float width = std::max(height, canvas.text_width(totals_of(card), style) + height * 0.45F);
    const Rect badge{parts.scene.x, parts.scene.y, width, height};
    canvas.fill(badge, color_of(face.colour), card_radius - 4);
    canvas.text(totals_of(card), badge, style);

    const float sign = parts.is_small ? 8 : 10;
    draw_sign(canvas, face.colour, {badge.x + height / 2, badge.bottom() + sign + 3}, sign);

    if (!face.kind || parts.is_tiny) return;
    const std::string kind = ui.words().word("town.kind", *face.kind);
    const TextStyle lettering{theme::tiny, color_of(face.colour).darker(0.3F), Align::centre};
    const Rect tag{parts.scene.x, parts.scene.bottom() - 16, canvas.text_width(kind, lettering) + 10, 16};
    canvas.fill(tag, backdrop.lighter(0.3F).faded(0.9F), card_radius - 4);
    canvas.text(kind, tag, lettering);
}

}  // namespace

Color color_of(Colour colour) {
    constexpr EnumMap<Colour, Color> colors{{rgb(0xcb3f3c), rgb(0x2f6fcb), rgb(0x25824a), rgb(0x8252c4)}};
    return colors[colour];
}

void draw_sign(Canvas& canvas, Colour colour, Vec2 centre, float radius) {
    const auto placed = canvas.transformed({centre, {radius / 10, 0}, {0, radius / 10}});
    const auto draw_person = [&](float x, float size) {
        canvas.circle({x, -3.2F * size}, 2.7F * size, theme::white);
        canvas.fill({x - 4.2F * size, 0.4F * size, 8.4F * size, 5.4F * size}, theme::white, 2.6F * size);
    };
    canvas.circle({}, 10, color_of(colour));
    switch (colour) {
    case Colour::red:
        return canvas.polygon({{-6.5F, 0}, {0, -6}, {0, -2.2F}, {6, -2.2F}, {6, 2.2F}, {0, 2.2F}, {0, 6}},
                              theme::white);
    case Colour::blue: draw_person(-4, 0.78F); return draw_person(4, 0.78F);
    case Colour::green: return draw_person(0, 1.1F);
    case Colour::purple:
        return canvas.polygon({{-5, 4.5F}, {-6.5F, -4}, {-2.8F, -1}, {0, -6}, {2.8F, -1}, {6.5F, -4}, {5, 4.5F}},
                              theme::white);
    }
}

void draw_card(Ui& ui, Card card, Rect box) {
    Canvas& canvas = ui.canvas;
    canvas.cached(picture_of(card), box, [&] {
        Parts parts(box);
        canvas.fill(box, theme::paper, card_radius);
        draw_scene(ui, card, parts);
        if (parts.is_tiny) {
            canvas.text(title(ui.words(), card), parts.name, {theme::tiny, theme::ink, Align::centre});
            return;
        }

        const float radius = parts.is_small ? 11 : 14;
        const Vec2 price{parts.name.right() - radius + 3, parts.name.bottom() - radius - (parts.is_tall ? 2 : 0)};
        games::draw_coin(canvas, price, radius, cost_of(card));
        parts.name.w -= 2 * radius;
        const std::string name = title(ui.words(), card);
        TextStyle style{parts.is_small ? theme::small : theme::body, theme::ink};
        if (parts.is_small && canvas.text_width(name, style) > parts.name.w) style.size = theme::tiny;
        canvas.text(name, parts.name, style);

        if (parts.is_tall) {
            canvas.paragraph(main_effect(ui.words(), card), parts.words,
                             {theme::small, theme::ink, Align::left, false});
        } else {
            const float size = parts.is_small ? theme::tiny : theme::small;
            canvas.text(gist(ui.words(), card), parts.words, {size, theme::ink, Align::left, false});
        }
    });
}

void draw_copies(Ui& ui, int copies, Rect card) {
    const Parts parts(card);
    const std::string left = ui.say(parts.is_small ? "town.left.short" : "town.left", {{"n", copies}});
    ui.canvas.text(left, Rect(parts.scene).cut_top(20).inset(5, 0),
                   {theme::tiny, theme::ink.lighter(0.15F), Align::right});
}

void draw_owned(Canvas& canvas, Seat owner, int copies, Rect card) {
    const Parts parts(card);
    const float width = copies < 10 ? 32 : 39;
    Rect chip{parts.scene.right() - width - 2, parts.scene.bottom() - (parts.is_tiny ? 19 : 23), width, 18};
    canvas.fill(chip, theme::panel, 9);
    seat_mark(canvas, owner, chip.cut_left(19).centre() + Vec2{1, 0}, 5);
    canvas.text(std::to_string(copies), chip, {theme::tiny});
}

void draw_landmark(Ui& ui, Landmark landmark, Rect box, bool is_built) {
    Canvas& canvas = ui.canvas;
    const std::string picture = picture_of(landmark);
    canvas.cached(is_built ? picture + " built" : picture, box, [&] {
        canvas.fill(box, is_built ? theme::paper : theme::raised, card_radius);
        Rect rest = box.inset(4);
        const Rect scene = rest.cut_top(rest.h - landmark_words_height, 2);
        canvas.fill(scene, is_built ? theme::gold.lighter(0.45F) : theme::panel, card_radius - 4);
        canvas.picture(picture, scene.inset(1), is_built ? theme::white : rgb(0x9ea7c0));
        if (!is_built) games::draw_coin(canvas, {scene.right() - 12, scene.y + 12}, 13, cost_of(landmark));
        canvas.text(title(ui.words(), landmark), rest.cut_top(20, 1),
                    {theme::small, is_built ? theme::ink : theme::paper, Align::centre});
        canvas.paragraph(gist(ui.words(), landmark), rest.inset(1, 0),
                         {theme::tiny, is_built ? theme::ink : theme::paper, Align::centre, false});
    });
}

void draw_dimmed(Canvas& canvas, Rect card) {
    canvas.fill(card.inset(-1), theme::night.faded(0.42F), card_radius);
}

void draw_picked(Canvas& canvas, Rect card) {
    canvas.outline(card.inset(-4), theme::gold, 5, card_radius + 4);
}

Note note_on(const text::Catalogue& say, Card card, Rect beside) {
    return {beside,
            color_of(face_of(card).colour),
            title(say, card),
            effect(say, card),
            say("town.coins", {{"n", cost_of(card)}}),
            {},
            face_of(card).colour};
}

Note note_on(const text::Catalogue& say, Landmark landmark, Rect beside) {
    return {beside, theme::gold, title(say, landmark), effect(say, landmark),
            say("town.coins", {{"n", cost_of(landmark)}})};
}

void draw_note(Canvas& canvas, const Note& note, Rect room) {
    constexpr float width = 320;
    constexpr float padding = 14;
    constexpr float gap = 10;
    const TextStyle plain{.size = theme::small, .bold = false};
    const TextStyle warning{theme::small, theme::bad};
    const float effect_height = canvas.paragraph_height(note.effect, width - 2 * padding, plain);
    const float warning_height = canvas.paragraph_height(note.why_not, width - 2 * padding, warning);
    const float height = 2 * padding + 26 + 22 + effect_height + (note.why_not.empty() ? 0 : warning_height + 4);

    const float above = note.beside.y - gap - height;
    const Rect box{std::clamp(note.beside.centre().x - width / 2, room.x, room.right() - width),
                   above >= room.y ? above : note.beside.bottom() + gap, width, height};
    canvas.shadow(box.moved({0, 4}), theme::black.faded(0.55F), theme::radius, 16);
    canvas.fill(box, theme::well, theme::radius);
    canvas.outline(box, note.color.lighter(0.2F), 2, theme::radius);

    Rect rest = box.inset(padding);
    Rect heading = rest.cut_top(22, 4);
    if (note.colour) draw_sign(canvas, *note.colour, heading.cut_left(22, 8).centre(), 11);
    canvas.text(note.title, heading, {theme::large});
    canvas.paragraph(note.effect, rest.cut_top(effect_height, 4), plain);
    canvas.text(note.facts, rest.cut_top(18, 4), {theme::small, theme::mute});
    canvas.paragraph(note.why_not, rest, warning);
}

}  // namespace hanpan::town
