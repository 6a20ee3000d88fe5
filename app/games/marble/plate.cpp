#include "app/games/marble/plate.hpp"

#include "app/games/coin_art.hpp"
#include "app/games/marble/board_art.hpp"
#include "app/games/marble/story.hpp"
#include "app/text/grammar.hpp"
#include "app/ui/seat_mark.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {

using namespace ui;

namespace {

constexpr float note_width = 196;

Rect note_beside(Rect plate, Seat seat, float height) {
    return {seat.index() % 2 == 1 ? plate.right() - note_width : plate.x,
            seat.index() < 2 ? plate.bottom() + 6 : plate.y - 6 - height, note_width, height};
}

Rect draw_chip(Canvas& canvas, Rect& row, std::string_view label, Color color, Color text) {
    const TextStyle style{theme::tiny, text, Align::centre};
    const Rect chip = row.cut_left(canvas.text_width(label, style) + 10, 3);
    canvas.fill(chip, color, 6);
    canvas.text(label, chip, style);
    return chip;
}

void draw_chips(Ui& ui, Rect row, const State& state, Seat seat) {
    if (state.teams) {
        const std::string team = ui.say("marble.table.team", {{"n", seat.index() % 2 + 1}});
        draw_chip(ui.canvas, row, team, theme::raised, theme::paper);
    }
    if (state.players[seat].bankrupt) return;
    const Coins bonus = late_start_bonus(seat, state.first, state.players.count());
    if (state.round == 1 && bonus > Coins{} && state.estates.of(seat).empty() && state.players[seat].cards.empty()) {
        ui.canvas.text(ui.say("marble.table.late_start", {{"n", bonus}}), row,
                       {theme::small, theme::mute, Align::right, false});
        return;
    }
    for (const Card card : every<Card>) {
        if (!state.players[seat].cards.contains(card)) continue;
        const Rect chip = draw_chip(ui.canvas, row, title(ui.words(), card), theme::paper, theme::ink);
        if (ui.is_pointing_at(chip)) ui.tip(chip, effect(ui.words(), card));
    }
    const std::string held =
        ui.say("marble.table.holds", {{"towns", (state.estates.of(seat) & board().towns).size()},
                                      {"wonders", (state.estates.of(seat) & board().wonders).size()}});
    const TextStyle style{theme::small, theme::mute, Align::right, false};
    if (ui.canvas.text_width(held, style) <= row.w) ui.canvas.text(held, row, style);
}

void draw_warning(Ui& ui, Rect plate, const State& state, Seat seat) {
    const TileSet threats = threats_of(state, seat);
    if (threats.empty()) return;
    std::vector<std::string> titles;
    for (const Tile tile : threats) titles.push_back(title(ui.words(), tile));
    const std::string tiles = text::listed(titles);

    const Rect box = note_beside(plate, seat, 44);
    ui.canvas.fill(box, rgb(0xb3222a), 10);
    Rect inside = box.inset(10, 4);
    ui.canvas.text(ui.say("marble.told.warning"), inside.cut_top(19), {theme::small, theme::white});
    ui.canvas.text(tiles, inside, {theme::small, theme::white, Align::left, false});
}

}  // namespace

Vec2 purse_on(Rect plate) {
    return plate.corner() + Vec2{24, 51};
}

void draw_plate(Ui& ui, Rect box, const State& state, Seat seat, std::string_view name, std::string_view ruin) {
    Canvas& canvas = ui.canvas;
    const Player& player = state.players[seat];
    canvas.fill(box, player.bankrupt ? theme::well : theme::panel, theme::radius);
    if (seat == state.asked() && state.phase != Phase::over) canvas.outline(box, theme::gold, 3, theme::radius);

    Rect rest = box.inset(12, 8);
    Rect heading = rest.cut_top(28);
    seat_mark(canvas, seat, heading.cut_left(24, 6).centre(), 10);
    canvas.text(name, heading, {theme::large, player.bankrupt ? theme::mute : theme::paper});
    Rect money = rest.cut_top(30, 2);
    money.cut_left(30);
    if (player.bankrupt) {
        money.cut_left(canvas.text(ui.say("marble.bankrupt"), money, {theme::large, theme::bad}), 8);
        draw_chips(ui, money.centred(money.w, 19), state, seat);
        canvas.text(ruin, rest.cut_top(19), {theme::small, theme::paper, Align::left, false});
    } else {
        games::draw_coin(canvas, purse_on(box), 10);
        money.cut_left(canvas.text(text::numeral(player.coins.count()), money, {theme::heading, theme::gold}) + 8);
        canvas.text(ui.say("marble.table.worth", {{"n", worth(state, seat)}}), money,
                    {theme::small, theme::mute, Align::right});
        draw_chips(ui, rest.cut_top(19), state, seat);
    }
    draw_warning(ui, box, state, seat);
}

void draw_last_turn(Ui& ui, Rect plate, const State& state, Seat seat, const text::Line& line) {
    if (!threats_of(state, seat).empty()) return;
    constexpr TextStyle headline{theme::small, theme::paper};
    constexpr TextStyle detail{theme::small, theme::mute, Align::left, false};
    Canvas& canvas = ui.canvas;
    const float headline_height = canvas.paragraph_height(line.headline, note_width - 20, headline);
    const float height = 44 + headline_height + canvas.paragraph_height(line.detail, note_width - 20, detail);
    const Rect box = note_beside(plate, seat, height);
    canvas.fill(box, theme::panel, 10);
    Rect inside = box.inset(10, 4);
    canvas.text(ui.say("marble.table.last_turn"), inside.cut_top(16), {theme::tiny, theme::gold});
    canvas.text(ui.say("marble.table.ended_on", {{"tile", title(ui.words(), state.players[seat].tile)}}),
                inside.cut_bottom(18), detail);
    canvas.paragraph(line.headline, inside.cut_top(headline_height), headline);
    canvas.paragraph(line.detail, inside, detail);
}

}  // namespace hanpan::marble
