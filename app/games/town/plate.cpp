#include "app/games/town/plate.hpp"

#include <algorithm>

#include "app/games/coin_art.hpp"
#include "app/games/town/card_art.hpp"
#include "app/games/town/layout.hpp"
#include "app/ui/seat_mark.hpp"

namespace hanpan::town {

using namespace ui;

namespace {

constexpr float purse_radius = 20;
constexpr float block_step = 19;

/// A little tower, standing on `foot`.
void draw_block(Canvas& canvas, Vec2 foot, float height, Color color) {
    const Vec2 left{-8, -4.5F};
    const Vec2 right{8, -4.5F};
    const Vec2 top = foot - Vec2{0, height};
    canvas.polygon({foot, foot + left, top + left, top + left + right, top + right, foot + right}, color.darker(0.2F));
    canvas.polygon({foot, foot + left, top + left, top}, color);
    canvas.polygon({top, top + left, top + left + right, top + right}, color.lighter(0.3F));
}

void draw_landmarks(Canvas& canvas, Rect box, const Player& player, Deck deck) {
    float height = 10;
    for (const Landmark landmark : landmarks_in(deck)) {
        const Color color = player.has(landmark) ? theme::gold : theme::raised.lighter(0.1F);
        draw_block(canvas, box.cut_left(block_step).at(0.5F, 0.95F), height, color);
        height += 2.5F;
    }
}

/// One of each of the player's buildings, or of the dearest that there is room for, in two staggered rows.
void draw_skyline(Canvas& canvas, Rect box, const Player& player) {
    constexpr Vec2 plot{48, 33};
    constexpr float step = 24;
    std::vector<Card> cards = kinds_of(player.cards);
    std::ranges::sort(cards, {}, [](Card card) { return std::pair(-cost_of(card), card); });
    const int count = std::min<int>(cards.size(), 1 + (box.w - plot.x) / step);
    for (const int row : {0, 1}) {
        for (int place = row; place < count; place += 2) {
            canvas.picture(picture_of(cards[place]), {box.x + step * place, box.y - 3 + row * 11, plot.x, plot.y});
        }
    }
}

/// Says that a plate opens, in as much `room` as the name leaves at the end of the row.
void draw_opener(Ui& ui, Rect row, float room, bool is_open) {
    constexpr float arrow_width = 18;
    if (room < arrow_width) return;
    const TextStyle style{theme::tiny, is_open ? theme::paper : theme::mute, Align::right};
    const Vec2 middle = row.cut_right(arrow_width).centre();
    const float drop = is_open ? -2.5F : 2.5F;
    ui.canvas.path({middle + Vec2{-5, -drop}, middle + Vec2{0, drop}, middle + Vec2{5, -drop}}, 2, style.color);
    const std::string words = ui.say("town.open");
    if (ui.canvas.text_width(words, style) <= room - arrow_width) ui.canvas.text(words, row, style);
}

}  // namespace

Key key_of(Seat seat) {
    return digit_key(seat.index() + 1);
}

Vec2 purse_on(Rect plate) {
    return {plate.right() - purse_radius - 9, plate.bottom() - purse_radius - 8};
}

void draw_plate(Ui& ui, Rect box, const State& state, Seat seat, std::string_view name, bool is_open) {
    Canvas& canvas = ui.canvas;
    const Player& player = state.players[seat];
    canvas.fill(box, is_open ? theme::raised : theme::panel, theme::radius);
    if (seat == state.turn) canvas.outline(box.inset(-1), theme::gold, 3, theme::radius + 1);

    Rect rest = box.inset(11, 8);
    Rect heading = rest.cut_top(28, 4);
    seat_mark(canvas, seat, heading.cut_left(20, 6).centre(), 9);
    const TextStyle style{box.w < 220 ? theme::body : theme::large};
    draw_opener(ui, heading, heading.w - canvas.text_width(name, style) - 8, is_open);
    canvas.text(name, heading, style);

    games::draw_coin(canvas, purse_on(box), purse_radius, player.coins);
    rest.cut_right(2 * purse_radius, 4);
    draw_landmarks(canvas, rest.cut_left(block_step * landmarks_in(state.deck).size(), 10), player, state.deck);
    if (rest.w > 90) draw_skyline(canvas, rest, player);
}

void draw_aim(Ui& ui, Rect row, const Player& player, Deck deck) {
    const std::size_t all = landmarks_in(deck).size();
    const std::string built = ui.say("town.aim.built", {{"built", player.landmarks.size()}, {"all", all}});
    row.w -= ui.canvas.text(built, row, {theme::small, theme::paper, Align::right}) + 8;
    ui.canvas.text(ui.say("town.aim", {{"all", all}}), row, {theme::small, theme::gold});
}

}  // namespace hanpan::town
