#include "app/games/football/card_face.hpp"

#include "app/games/football/field.hpp"
#include "app/games/football/story.hpp"
#include "app/ui/seat_mark.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::football {
namespace {

using namespace ui;

constexpr Color wanted = rgb(0x2f8a4f);
constexpr Color unwanted = rgb(0xc9bfa5);
/// A card this small has room for its name and no other words.
constexpr float widest_thumbnail = 120;

/// Green is what gains enough.
void draw_bars(Canvas& canvas, Rect box, const Spread& spread) {
    constexpr float tallest_share = 0.42F;
    const int count = static_cast<int>(spread.bars.size());
    for (int i = 0; i < count; ++i) {
        const auto [falls_short, gains_enough] = spread.bars[i];
        const float share = falls_short + gains_enough;
        const float height = std::clamp(share / tallest_share * box.h, 1.5F, box.h);
        Rect bar = box.column(i, count, 3).cut_bottom(height);
        canvas.fill(bar, unwanted, 2);
        if (gains_enough <= 0) continue;
        canvas.fill(bar.cut_top(height * gains_enough / share), wanted, 2);
    }
}

/// Over all plays, good defenses stop about as many. What tells them apart is which plays.
void draw_stops(Ui& ui, Rect box, const Forecast& forecast, Card defense) {
    for (int line = 0; const auto& [key, calls] :
                       {std::pair{"football.odds.if_run", runs}, std::pair{"football.odds.if_pass", passes}}) {
        Rect row = box.row(line++, 2, 2);
        const int grade = forecast.grade(defense, calls);
        const Rect dots = row.cut_right(std::min(75.F, row.w * 0.45F), 2);
        for (int dot = 0; dot < Forecast::best_grade; ++dot) {
            const Rect place = dots.column(dot, Forecast::best_grade);
            ui.canvas.circle(place.centre(), place.w * (dot < grade ? 0.4F : 0.22F), dot < grade ? wanted : unwanted);
        }
        ui.canvas.text(ui.say(key), row, {theme::small, theme::ink});
    }
}

}  // namespace

void draw_card(Ui& ui, Rect box, Card card, CardNotes notes) {
    Canvas& canvas = ui.canvas;
    const TextStyle note{theme::tiny, theme::pencil};
    canvas.fill(box, theme::paper, theme::radius);
    Rect rest = box.inset(10, 7);
    const bool has_stops = notes.forecast != nullptr && defense_cards.contains(card);
    const Spread* spread = notes.forecast != nullptr && !has_stops ? notes.forecast->spread(card) : nullptr;
    if (has_stops) {
        draw_stops(ui, rest.cut_bottom(44, 5), *notes.forecast, card);
    } else if (notes.forecast != nullptr || notes.key != Key::none) {
        Rect foot = rest.cut_bottom(26);
        foot.w -= key_cap(canvas, foot.inset(0, -2), notes.key, true) + 3;
        if (notes.forecast != nullptr)
            canvas.text(notes.forecast->summary(ui.words(), card), foot, {theme::small, theme::ink});
    }
    if (spread != nullptr && box.h >= card_size.y - 10) draw_bars(canvas, rest.cut_bottom(28, 2), *spread);
    const bool is_thumbnail = box.w <= widest_thumbnail;
    Rect kind = rest.cut_bottom(is_thumbnail ? 0 : 16);
    if (spread != nullptr) {
        const std::string average =
            ui.say("football.odds.average", {{"yards", with_one_decimal(spread->average_yards)}});
        kind.w -= canvas.text(average, kind, {note.size, note.color, Align::right}) + 4;
    }
    if (!is_thumbnail) canvas.text(family_name(ui.words(), card), kind, note);
    Rect name = rest.cut_bottom(26, 3);
    if (has_stops) name.w -= key_cap(canvas, name.inset(0, -2), notes.key, true) + 3;
    canvas.text(card_name(ui.words(), card), name, {theme::large, theme::ink});
    draw_diagram(canvas, rest.inset(-3, 0), card);
}

void draw_card_back(Canvas& canvas, Rect box, Seat seat) {
    const Color color = theme::seat_color(seat);
    canvas.fill(box, theme::paper, theme::radius);
    canvas.fill(box.inset(4), ground_of(seat), theme::radius - 3);
    canvas.outline(box.inset(10), color.darker(0.25F), 1.5F, theme::radius - 6);
    seat_mark(canvas, seat, box.centre(), box.w * 0.18F);
}

}  // namespace hanpan::football
