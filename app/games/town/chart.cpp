#include "app/games/town/chart.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "engine/town/forecast.hpp"

namespace hanpan::town {

using namespace ui;

namespace {

constexpr Color own_color = rgb(0x7583a8);
constexpr Color rivals_color = rgb(0x4a7fc4);
constexpr float label_height = 15;
constexpr float names_width = 44;
constexpr float row_gap = 6;

struct Bar {
    Coins now;
    Coins planned;
    bool is_thrown;
    Color color;
};

void draw_bar(Ui& ui, Rect column, float base, float per_coin, const Bar& bar) {
    const auto fill = [&](Coins coins, Color color) {
        const Rect box = bar_of(coins, column, base, per_coin);
        ui.canvas.fill(box, color, std::min(3.0F, box.h / 2));
    };
    const bool grows = bar.planned > bar.now;
    const Color color = bar.is_thrown ? theme::gold : bar.planned == Coins{0} ? theme::raised : bar.color;
    fill(bar.planned, grows ? theme::good : color);
    if (grows && bar.now > Coins{0}) fill(bar.now, color);
    if (bar.planned == Coins{0}) return;

    const Color ink = grows ? theme::good : bar.is_thrown ? theme::gold : theme::paper;
    const float top = bar_of(bar.planned, column, base, per_coin).y;
    // Three digits leave no room for a sign.
    ui.canvas.text(bar.planned < Coins{100} ? ui.say("town.chart.coins", {{"n", bar.planned}})
                                            : std::to_string(bar.planned.count()),
                   {column.x - 1, top - label_height, column.w + 2, label_height}, {theme::tiny, ink, Align::centre});
}

/// It hangs under what the throw earns, so that a card whose coins are all taken does not seem to earn none.
void draw_loss(Ui& ui, Rect column, float base, float per_coin, Coins loss) {
    const Rect box = bar_of(loss, column, base, per_coin);
    ui.canvas.fill(box, theme::bad, std::min(3.0F, box.h / 2));
    ui.canvas.text(ui.say("town.chart.coins", {{"n", loss}}), {column.x - 1, box.bottom(), column.w + 2, label_height},
                   {theme::tiny, theme::bad, Align::centre});
}

}  // namespace

Rect bar_of(Coins coins, Rect column, float base, float per_coin) {
    const float length = std::max(2.0F, std::abs(coins.count()) * per_coin);
    return {column.x + 2, coins < Coins{0} ? base : base - length, column.w - 4, length};
}

void Chart::draw(Ui& ui, Rect box, std::string_view heading) const {
    ui.canvas.text(heading, box.cut_top(18, 2), {theme::small, theme::paper});

    const int totals = state.deck == Deck::harbor ? highest_total : 2 * pips;
    std::vector<std::pair<Takings, Takings>> columns;
    int highest_own = 3;
    int deepest_loss = 0;
    int highest_rivals = 2;
    for (int total = 1; total <= totals; ++total) {
        const auto& [now, then] =
            columns.emplace_back(takings_of(state, seat, total), takings_of(planned, seat, total));
        highest_own = std::max({highest_own, now.earned().count(), then.earned().count()});
        deepest_loss = std::max({deepest_loss, then.to_red_cards.count()});
        highest_rivals = std::max({highest_rivals, now.rivals_throw.count(), then.rivals_throw.count()});
    }

    box.h += 4;
    const Rect names = box.cut_left(names_width, 4);
    const Rect axis = box.cut_bottom(20);
    const int labels = deepest_loss > 0 ? 3 : 2;
    const float per_coin = (box.h - labels * label_height - row_gap) / (highest_own + deepest_loss + highest_rivals);
    const float own_base = box.y + label_height + highest_own * per_coin;
    const auto draw_name = [&](std::string_view key, float base, Color color) {
        const TextStyle style{theme::tiny, color.lighter(0.4F)};
        const float height = ui.canvas.paragraph_height(ui.say(key), names.w, style);
        ui.canvas.paragraph(ui.say(key), {names.x, base - height + 2, names.w, height}, style);
    };
    draw_name("town.chart.own", std::max(own_base, box.y + 2 * label_height + 4), own_color);
    draw_name("town.chart.rivals", box.bottom(), rivals_color);
    for (int total = 1; total <= totals; ++total) {
        const auto& [now, then] = columns[total - 1];
        const bool is_thrown = thrown == total;
        const bool is_own = state.turn == seat;
        const Rect column = axis.column(total - 1, totals, 2);
        draw_bar(ui, column, own_base, per_coin, {now.earned(), then.earned(), is_thrown && is_own, own_color});
        if (then.to_red_cards > Coins{0}) draw_loss(ui, column, own_base + 1, per_coin, Coins{0} - then.to_red_cards);
        draw_bar(ui, column, box.bottom(), per_coin,
                 {now.rivals_throw, then.rivals_throw, is_thrown && !is_own, rivals_color});
        const bool is_in_reach = total <= highest_total_of(planned.players[seat]);
        const Color ink = is_thrown ? theme::gold : is_in_reach ? theme::paper : theme::mute;
        ui.canvas.text(std::to_string(total), column,
                       {column.w < 24 ? theme::tiny : theme::small, ink, Align::centre, is_in_reach});
    }
}

}  // namespace hanpan::town
