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

struct Bar {
    Coins now;
    Coins planned;
    bool is_thrown;
    Color color;
};

/// Grows up from the bottom of its box, or with `way` 1 down from the top.
void draw_bar(Ui& ui, Rect box, float way, float per_coin, const Bar& bar) {
    const float base = way < 0 ? box.bottom() : box.y;
    const auto length_of = [&](Coins coins) { return std::max(2.0F, std::abs(coins.count()) * per_coin); };
    const auto fill = [&](Coins coins, Color color) {
        const float length = length_of(coins);
        ui.canvas.fill({box.x + 2, way < 0 ? base - length : base, box.w - 4, length}, color,
                       std::min(3.0F, length / 2));
    };
    const auto color_for = [&](Coins coins, Color usual) { return coins < Coins{0} ? theme::bad : usual; };

    const bool grows = bar.planned > bar.now;
    const Color color = bar.is_thrown ? theme::gold : bar.planned == Coins{0} ? theme::raised : bar.color;
    fill(bar.planned, color_for(bar.planned, grows ? theme::good : color));
    if (grows && bar.now > Coins{0}) fill(bar.now, color);
    if (bar.planned == Coins{0}) return;

    const Color ink = color_for(bar.planned, grows ? theme::good : bar.is_thrown ? theme::gold : theme::paper);
    const Vec2 tip{box.centre().x, base + way * (length_of(bar.planned) + label_height / 2 + 1)};
    ui.canvas.text(ui.say("town.chart.coins", {{"n", bar.planned}}), Rect::around(tip, box.w + 2, label_height),
                   {theme::tiny, ink, Align::centre});
}

void draw_legend(Ui& ui, Rect box) {
    const TextStyle style{theme::tiny, theme::mute};
    for (const float way : {-1, 1}) {
        const Vec2 at = box.cut_left(10, 4).centre();
        ui.canvas.polygon({at + Vec2{0, 4 * way}, at + Vec2{5, -4 * way}, at + Vec2{-5, -4 * way}},
                          way < 0 ? own_color : rivals_color);
        box.cut_left(ui.canvas.text(ui.say(way < 0 ? "town.chart.own" : "town.chart.rivals"), box, style), 12);
    }
}

}  // namespace

Takings takings_of(const State& state, Seat seat, int total) {
    const Seat rival = seat.next(state.players.count());
    // What that one rival's purple cards would take says nothing of the others' throws.
    State harmless = state;
    harmless.players[rival].cards = {};
    const Forecast claimed = forecast(harmless, rival, total);
    return {forecast(state, seat, total).gain[seat], claimed.gain[seat] + claimed.unpaid[seat]};
}

void Chart::draw(Ui& ui, Rect box, std::string_view heading) const {
    ui.canvas.text(heading, box.cut_top(18), {theme::small, theme::paper});
    draw_legend(ui, box.cut_top(16));

    const int totals = state.deck == Deck::harbor ? highest_total : 2 * pips;
    std::vector<std::pair<Takings, Takings>> columns;
    int highest_own = 3;
    int highest_rivals = 1;
    for (int total = 1; total <= totals; ++total) {
        const auto& [now, then] =
            columns.emplace_back(takings_of(state, seat, total), takings_of(planned, seat, total));
        highest_own = std::max({highest_own, std::abs(now.own_throw.count()), std::abs(then.own_throw.count())});
        highest_rivals = std::max({highest_rivals, now.rivals_throw.count(), then.rivals_throw.count()});
    }

    constexpr float axis_height = 22;
    box.h += 6;
    const float per_coin = (box.h - axis_height - 2 * label_height) / (highest_own + highest_rivals);
    for (int total = 1; total <= totals; ++total) {
        const auto& [now, then] = columns[total - 1];
        const bool is_thrown = thrown == total;
        const bool is_own = state.turn == seat;
        Rect column = box.column(total - 1, totals, 2);
        draw_bar(ui, column.cut_top(label_height + highest_own * per_coin), -1, per_coin,
                 {now.own_throw, then.own_throw, is_thrown && is_own, own_color});
        const bool is_in_reach = total <= highest_total_of(planned.players[seat]);
        const Color ink = is_thrown ? theme::gold : is_in_reach ? theme::paper : theme::mute;
        ui.canvas.text(std::to_string(total), column.cut_top(axis_height),
                       {theme::small, ink, Align::centre, is_in_reach});
        draw_bar(ui, column, 1, per_coin, {now.rivals_throw, then.rivals_throw, is_thrown && !is_own, rivals_color});
    }
}

}  // namespace hanpan::town
