#include "app/games/dodge/ball_art.hpp"
#include "app/games/dodge/drills.hpp"
#include "app/games/dodge/item_art.hpp"
#include "app/games/dodge/story_rules.hpp"
#include "app/games/dodge/teaching.hpp"
#include "app/games/dodge/volley_art.hpp"
#include "engine/dodge/patterns.hpp"

namespace hanpan::dodge {
namespace {

using namespace ui;
using games::draw_callout;
using games::draw_caption;

std::string word(const Ui& ui, std::string_view name) {
    return ui.words().word("dodge.rules", name,
                           {{"shield", shield_time / ticks_per_second}, {"slow", slow_time / ticks_per_second}});
}

/// As much of the field as the box shows at that scale, round the point `middle`.
Field draw_scene(Canvas& canvas, Rect box, const State& state, float scale, Point middle) {
    const Vec2 corner = box.centre() - in_units(middle) * scale;
    const Vec2 size = in_units(field_size) * scale;
    const Field field{canvas, {corner.x, corner.y, size.x, size.y}, state, 1};
    canvas.fill(box, theme::well.darker(0.25F), theme::radius);
    const auto clip = canvas.clipped(box.inset(2));
    draw_warnings(field);
    for (const Seat seat : state.players.seats()) {
        draw_ball(field, seat, field.at(state.players[seat].at), seat == games::learner);
    }
    draw_bullets(field);
    return field;
}

State team_of_three() {
    State state = calm_field(spot(400, 430));
    state.players.push_back({.at = spot(640, 520)});
    state.players.push_back({.at = spot(250, 250)});
    return state;
}

void draw_aim(Ui& ui, Rect box) {
    State state = team_of_three();
    add_volley(state, Pattern::ring, spot(1048, 260), degrees(180), seconds(2), full_power / 2);
    add_volley(state, Pattern::fan, spot(300, 792), degrees(285), seconds(1), full_power / 2);
    add_volley(state, Pattern::rain, spot(512, -24), degrees(90), seconds(2), full_power / 4);
    const Field field = draw_scene(ui.canvas, box, state, 1.1F, spot(560, 400));
    const Vec2 ball = field.at(state.players[games::learner].at);
    draw_callout(ui.canvas, word(ui, "you"), ball + Vec2{-110, 60}, ball + Vec2{-20, 11}, theme::gold);

    const Rect lens = Rect::around(box.at(0.83F, 0.76F), 230, 230);
    State close = calm_field(field_centre);
    const Field near = draw_scene(ui.canvas, lens, close, 3.6F, field_centre + spot(0, -5));
    ui.canvas.outline(lens, theme::raised.lighter(0.2F), 2, theme::radius);
    draw_callout(ui.canvas, word(ui, "core"), lens.at(0.5F, 0.13F), near.at(field_centre));
}

void draw_volleys(Ui& ui, Rect box) {
    int column = 0;
    const auto draw_kind = [&](Pattern pattern, std::string_view name, Tick age, int power) {
        Rect place = box.column(column++, 4, 14);
        State state = calm_field(spot(512, 560));
        add_volley(state, pattern, spot(512, -24), degrees(90), age, power);
        add_volley(state, pattern, spot(512, -24), degrees(90), -1, power);
        draw_scene(ui.canvas, place.cut_top(460, 14), state, 0.66F, spot(512, 346));
        const std::string key = "volley." + std::string(name);
        draw_caption(ui.canvas, word(ui, key), word(ui, key + ".means"), place.inset(8, 0));
    };
    draw_kind(Pattern::aimed, "aimed", 80, full_power / 3);
    draw_kind(Pattern::ring, "spread", 85, full_power);
    draw_kind(Pattern::wall, "sweep", 160, 0);
    draw_kind(Pattern::lecture, "boss", 170, full_power / 3);
}

void draw_item_kinds(Ui& ui, Rect box) {
    int index = 0;
    for (const ItemKind kind : every<ItemKind>) {
        Rect cell = box.cell(index++, 2, 2, 14);
        ui.canvas.fill(cell, theme::night, theme::radius);
        draw_item(ui.canvas, kind, cell.cut_top(180).at(0.5F, 0.55F), 54, 0.8F);
        draw_caption(ui.canvas, ui.words().word("dodge.item", kind), word(ui, "item." + std::string(name_of(kind))),
                     cell.inset(20, 0), color_of(kind));
    }
}

void draw_boss(Ui& ui, Rect box) {
    State state = team_of_three();
    add_volley(state, Pattern::lecture, spot(512, -24), degrees(90), 170, full_power / 3);
    box.cut_top(60);
    draw_scene(ui.canvas, box, state, 0.8F, spot(512, 325));
    ui.canvas.picture("dodge/art/professor", Rect::around(box.at(0.5F, 0), 120, 120));
}

}  // namespace

std::vector<games::RulesPage> rules_pages(const text::Catalogue& say) {
    return games::illustrated(rules_in_words(say), {draw_aim, draw_volleys, draw_item_kinds, draw_boss});
}

}  // namespace hanpan::dodge
