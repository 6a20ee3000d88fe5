#include "app/screens/tally.hpp"

#include <algorithm>

#include "app/text/grammar.hpp"
#include "app/text/party_talk.hpp"
#include "app/ui/widgets.hpp"

namespace hanpan::screens {

using namespace ui;

namespace {

constexpr float row_height = 32;
constexpr float row_gap = 4;
constexpr float panel_margins = 54;
constexpr float narrowest_chip = 124;

/// Gold for the leaders, once anybody has won.
void draw_score(Ui& ui, Rect box, const net::Score& score, int most_wins) {
    Canvas& canvas = ui.canvas;
    const bool leads = score.wins > 0 && score.wins == most_wins;
    canvas.fill(box, theme::night, 9);
    if (leads) canvas.outline(box, theme::gold.faded(0.7F), 1.5F, 9);
    if (ui.is_pointing_at(box)) ui.tip(box, text::tally_row(ui.words(), score));
    Rect inside = box.inset(9, 0);
    if (leads) canvas.picture("art/trophy", inside.cut_left(22, 5).inset(0, 4));
    const TextStyle wins{theme::body, leads ? theme::gold : theme::paper, Align::right};
    inside.w -= canvas.text(ui.say("tally.wins", {{"n", score.wins}}), inside, wins) + 8;
    canvas.text(text::name_in_tally(ui.words(), score), inside,
                {theme::small, score.is_bot ? theme::mute : theme::paper});
}

int rows_in_tally(const Party& party) {
    return static_cast<int>(text::tally_to_show(party.roster, party.welcome, net::longest_tally).size());
}

/// `place(index)` gives each box. The last one stands for all who do not fit.
void draw_scores(Ui& ui, const Party& party, int room, const std::function<Rect(int)>& place) {
    const int rows = rows_in_tally(party);
    if (rows == 0) return;
    const int shown = rows > room ? room - 1 : rows;
    const std::vector<net::Score> scores = text::tally_to_show(party.roster, party.welcome, shown);
    const int most_wins = std::ranges::max(scores, {}, &net::Score::wins).wins;
    for (int row = 0; row < shown; ++row) draw_score(ui, place(row), scores[row], most_wins);
    if (shown == rows) return;

    std::vector<std::string> rest;
    for (const net::Score& score : std::span(scores).subspan(shown)) {
        rest.push_back(text::name_in_tally(ui.words(), score) + " " + ui.say("tally.wins", {{"n", score.wins}}));
    }
    const Rect last = place(shown);
    const Control control = ui.control("rest of the tally", last, {.why_not = text::listed(rest)});
    if (control.is_focused) focus_ring(ui.canvas, last, 9);
    ui.canvas.text(ui.say("party.more", {{"n", rest.size()}}), last, {theme::small, theme::mute, Align::centre});
}

}  // namespace

float tally_panel_height(const Party& party) {
    return panel_margins + std::max(2, rows_in_tally(party)) * (row_height + row_gap);
}

void draw_tally_panel(Ui& ui, Rect box, const Party& party) {
    Rect inside = panel(ui.canvas, box, ui.say("tally"));
    if (rows_in_tally(party) == 0) {
        Rect row = inside.cut_top(2 * row_height);
        ui.canvas.picture("art/trophy", row.cut_left(56, 12), theme::white.faded(0.45F));
        ui.canvas.paragraph(ui.say("tally.empty"), row.inset(0, 2),
                            {.size = theme::small, .color = theme::mute, .bold = false});
        return;
    }
    const int room = std::max(1, static_cast<int>((inside.h + row_gap) / (row_height + row_gap)));
    draw_scores(ui, party, room, [&](int) { return inside.cut_top(row_height, row_gap); });
}

void draw_tally_strip(Ui& ui, Rect box, const Party& party) {
    const TextStyle heading{theme::small, theme::mute};
    const int rows = rows_in_tally(party);
    const int columns = std::max(2, static_cast<int>(box.w / narrowest_chip));
    if (rows <= columns) {
        ui.canvas.text(ui.say("tally"), box.cut_top(22, 4), heading);
        return draw_scores(ui, party, columns, [&](int index) { return box.column(index, std::max(rows, 2), 6); });
    }
    const auto cell = [&](int index) { return box.row(index / columns, 2, 4).column(index % columns, columns, 6); };
    ui.canvas.text(ui.say("tally"), cell(0), heading);
    draw_scores(ui, party, 2 * columns - 1, [&](int index) { return cell(index + 1); });
}

}  // namespace hanpan::screens
