#include "app/games/football/card_page.hpp"

#include "app/games/football/chart_art.hpp"
#include "app/games/football/diagram.hpp"
#include "app/games/football/forecast.hpp"
#include "app/games/football/story.hpp"
#include "app/text/grammar.hpp"

namespace hanpan::football {
namespace {

using namespace ui;

constexpr float head_height = 104;

float odds_height(bool has_odds) {
    return 52 + 28 * figures_shown(has_odds);
}

void draw_odds(Ui& ui, Rect box, Card card, Yards to_gain, bool has_odds) {
    const int rows = figures_shown(has_odds);
    Canvas& canvas = ui.canvas;
    const bool is_defense = defense_cards.contains(card);
    const CardGroup rivals = is_defense ? plays : defense_cards;
    const int count = static_cast<int>(rivals.size());
    canvas.text(has_odds ? ui.say("football.page.odds") : "", box.cut_top(24), {theme::small, theme::mute});
    Rect names = box.cut_top(28);
    for (int row = 0; row < rows; row += 2) canvas.fill(box.row(row, rows), theme::well.faded(0.5F), 4);
    const Rect labels = box.cut_left(136);
    names.cut_left(labels.w);
    for (int row = 0; row < rows; ++row) {
        canvas.text(ui.words().word("football.page", figures[row], {{"yards", to_gain}}),
                    labels.row(row, rows).inset(6, 0), {theme::small, theme::mute});
    }
    for (int column = 0; column < count; ++column) {
        const Card play = is_defense ? rivals[column] : card;
        const Card defense = is_defense ? card : rivals[column];
        const Rect strip = box.column(column, count, 2);
        canvas.text(card_name(ui.words(), rivals[column]), names.column(column, count, 2),
                    {is_defense ? theme::tiny : theme::small, theme::paper, Align::centre});
        const int edge = playbook().modifier(play, defense) * (is_defense ? -1 : 1);
        const Color tint = edge > 0 ? theme::good : theme::bad;
        canvas.fill(strip.row(0, rows).inset(6, 2), tint.faded(0.1F * std::abs(edge)), 6);
        const auto values = figures_of(play, defense, to_gain);
        for (int row = 0; row < rows; ++row) {
            canvas.text(values[row], strip.row(row, rows), {theme::small, theme::paper, Align::centre, row == 0});
        }
    }
}

std::string how_to_read(const Ui& ui, Card card, const Sheet& sheet) {
    if (defense_cards.contains(card)) {
        const Defense& defense = playbook().defenses[card];
        return ui.say("football.page.against_kicks", {{"sum", defense.blocks_up_to}, {"yards", defense.return_bonus}});
    }
    if (sheet.lines.empty()) return {};
    return ui.say(plays.contains(card) ? "football.page.how" : "football.page.how_kick");
}

}  // namespace

float card_page_height(Card card, bool has_odds) {
    if (plays.contains(card)) return head_height + 224 + odds_height(has_odds);
    return head_height + (defense_cards.contains(card) ? 16 + odds_height(has_odds) : 130);
}

void draw_card_page(Ui& ui, Rect box, Card card, Yards to_gain, bool has_odds) {
    const Sheet sheet = sheet_of(ui.words(), card);
    Rect head = box.cut_top(head_height, 8);
    draw_diagram(ui.canvas, head.cut_left(170, 20), card);
    Rect title = head.cut_top(42);
    title.cut_left(ui.canvas.text(sheet.title, title, {theme::title}), 14);
    ui.canvas.text(family_name(ui.words(), card), title.moved({0, 4}), {theme::body, theme::mute});
    ui.canvas.text(ui.words().word("football.about", card), head.cut_top(32));
    ui.canvas.text(how_to_read(ui, card, sheet), head, {theme::small, theme::mute});

    if (plays.contains(card) || defense_cards.contains(card)) {
        draw_odds(ui, box.cut_bottom(odds_height(has_odds)), card, to_gain, has_odds);
    }
    if (plays.contains(card)) {
        ui.canvas.text(ui.say("football.chart.legend"), box.cut_bottom(22, 2),
                       {theme::tiny, theme::mute, Align::right});
    }
    draw_sheet(ui.canvas, box, sheet);
}

}  // namespace hanpan::football
