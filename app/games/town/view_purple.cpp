#include <fmt/format.h>

#include <algorithm>

#include "app/games/town/story.hpp"
#include "app/games/town/town_view.hpp"
#include "app/ui/seat_mark.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::town {

using namespace ui;

namespace {

Rect draw_purple_panel(Canvas& canvas, Rect box) {
    canvas.fill(box, theme::panel, theme::radius);
    canvas.outline(box, color_of(Colour::purple), 2, theme::radius);
    return box.inset(16, 12);
}

}  // namespace

/// A rival to pick. Returns whether they were picked just now.
bool TownView::rival_tile(Ui& ui, Rect box, Seat rival, bool is_picked) const {
    const Control control = ui.control(fmt::format("rival.{}", rival.index()), box,
                                       {.is_choice = picks_by_arriving(), .is_current = is_picked});
    ui.canvas.fill(box, control.is_hovered ? theme::raised.lighter(0.1F) : theme::raised, card_radius);
    if (is_picked) ui.canvas.outline(box, theme::gold, 3, card_radius);
    if (control.is_focused) focus_ring(ui.canvas, box, card_radius);
    return control.is_pressed;
}

void TownView::draw_studio(Ui& ui, Rect box) {
    Canvas& canvas = ui.canvas;
    Rect inside = draw_purple_panel(canvas, box).inset(12, 14);
    Rect heading = inside.cut_top(card_size.y, 24);
    draw_card(ui, Card::studio, heading.cut_left(card_size.x, 24));
    heading.cut_top(34);
    canvas.text(ui.say("town.studio.heading"), heading.cut_top(36, 6), {theme::heading});
    canvas.paragraph(main_effect(ui.words(), Card::studio), heading, {theme::body, theme::mute, Align::left, false});

    int place = 0;
    for (const Seat rival : shown.players.seats()) {
        if (rival == shown.turn) continue;
        const Rect tile = inside.column(place++, most_players - 1, theme::gap);
        const bool is_picked = pick_ == Action{Take{rival}};
        if (is_picked && is_own_pick_ && ui.clicked(tile)) play(ui, pick_);
        if (rival_tile(ui, tile, rival, is_picked)) {
            pick_ = Take{rival};
            is_own_pick_ = true;
        }

        Rect rest = tile.inset(12, 18);
        seat_mark(canvas, rival, rest.cut_top(44, 6).centre(), 18);
        canvas.text(table.name(rival).text, rest.cut_top(28, 2), {theme::large, theme::paper, Align::centre});
        canvas.text(Story::standing(table.voice(), shown, rival), rest.cut_top(22),
                    {theme::small, theme::mute, Align::centre, false});
        const Coins takes = std::min(shown.players[rival].coins, face_of(Card::studio).coins);
        canvas.text(ui.say("town.chart.coins", {{"n", takes}}), rest,
                    {theme::huge, takes > Coins{0} ? theme::gold : theme::mute, Align::centre});
    }
}

void TownView::draw_exchange(Ui& ui, Rect box) {
    Rect mine = draw_purple_panel(ui.canvas, box.row(0, 2, 8));
    const Rect top = mine.cut_top(28, 8);
    ui.canvas.text(ui.say("town.exchange.give"), top, {theme::large});
    ui.canvas.text(ui.say("town.exchange.purple"), top, {theme::small, theme::mute, Align::right});
    draw_wares(ui, mine, shown.turn, trade_.give);

    Rect theirs = draw_purple_panel(ui.canvas, box.row(1, 2, 8));
    Rect heading = theirs.cut_top(32, 8).moved({0, -2});
    heading.cut_left(ui.canvas.text(ui.say("town.exchange.take"), heading, {theme::large}), 18);
    int place = 0;
    for (const Seat rival : shown.players.seats()) {
        if (rival == shown.turn) continue;
        Rect tab = heading.column(place++, most_players - 1, 8);
        if (rival_tile(ui, tab, rival, rival == trade_.with)) trade_with(rival);
        seat_mark(ui.canvas, rival, tab.cut_left(32).centre() + Vec2{2, 0}, 7);
        tab.w -= 8;
        ui.canvas.text(table.name(rival).text, tab, {theme::small});
    }
    draw_wares(ui, theirs, trade_.with, trade_.take);
}

void TownView::draw_wares(Ui& ui, Rect box, Seat owner, std::optional<Card>& picked) {
    Cards cards = shown.players[owner].cards;
    for (const Card card : every<Card>) {
        if (face_of(card).is_purple()) cards[card] = 0;
    }
    for (const auto& [card, place] : spread_out(cards, box)) {
        draw_card(ui, card, place);
        draw_owned(ui.canvas, owner, cards[card], place);
        if (card_control(ui, fmt::format("{}.{}", owner.index(), name_of(card)), note_on(ui.words(), card, place),
                         picked == card)) {
            picked = card;
            pick_trade();
            // The next Enter makes the swap, unless it still lacks a card.
            if (trade_.give && trade_.take) ui.focus().clear();
        }
    }
}

void TownView::trade_with(Seat rival) {
    trade_.with = rival;
    if (trade_.take && !shown.players[rival].has(*trade_.take)) trade_.take.reset();
    pick_trade();
}

void TownView::pick_trade() {
    pick_ = trade_.give && trade_.take ? Action(Swap{*trade_.give, trade_.with, *trade_.take}) : Decline{};
}

}  // namespace hanpan::town
