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

/// Green is what the card's holder hopes for.
void draw_bars(Canvas& canvas, Rect box, const Spread& spread, bool is_defense) {
    constexpr float tallest_share = 0.42F;
    const int count = static_cast<int>(spread.bars.size());
    for (int i = 0; i < count; ++i) {
        const auto [falls_short, gains_enough] = spread.bars[i];
        const float share = falls_short + gains_enough;
        const float height = std::clamp(share / tallest_share * box.h, 1.5F, box.h);
        Rect bar = box.column(i, count, 3).cut_bottom(height);
        canvas.fill(bar, is_defense ? wanted : unwanted, 2);
        if (gains_enough <= 0) continue;
        canvas.fill(bar.cut_top(height * gains_enough / share), is_defense ? unwanted : wanted, 2);
    }
}

}  // namespace

void draw_card(Ui& ui, Rect box, Card card, CardNotes notes) {
    Canvas& canvas = ui.canvas;
    const TextStyle note{theme::tiny, theme::pencil};
    canvas.fill(box, theme::paper, theme::radius);
    Rect rest = box.inset(10, 7);
    const Spread* spread = notes.forecast != nullptr ? notes.forecast->spread(card) : nullptr;
    if (spread != nullptr && defense_cards.contains(card)) {
        canvas.text(notes.forecast->stops_by_kind(ui.words(), card), rest.cut_bottom(15, 1), {note.size, theme::ink});
    }
    if (notes.forecast != nullptr || notes.key != Key::none) {
        Rect foot = rest.cut_bottom(26);
        foot.w -= key_cap(canvas, foot.inset(0, -2), notes.key, true) + 3;
        if (notes.forecast != nullptr)
            canvas.text(notes.forecast->summary(ui.words(), card), foot, {theme::small, theme::ink});
    }
    if (spread != nullptr && box.h >= card_size.y - 10) {
        draw_bars(canvas, rest.cut_bottom(28, 2), *spread, defense_cards.contains(card));
    }
    const bool is_thumbnail = box.w <= widest_thumbnail;
    Rect kind = rest.cut_bottom(is_thumbnail ? 0 : 16);
    // On a narrow card, what a defense stops needs the whole line.
    if (spread != nullptr && (plays.contains(card) || box.w >= card_size.x - 10)) {
        const std::string average =
            ui.say("football.odds.average", {{"yards", with_one_decimal(spread->average_yards)}});
        kind.w -= canvas.text(average, kind, {note.size, note.color, Align::right}) + 4;
    }
    if (!is_thumbnail) canvas.text(family_name(ui.words(), card), kind, note);
    canvas.text(card_name(ui.words(), card), rest.cut_bottom(26, 3), {theme::large, theme::ink});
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
