#include "app/games/marble/board_art.hpp"

#include <algorithm>

#include "app/games/celebration.hpp"
#include "app/games/marble/pieces.hpp"
#include "app/games/marble/story.hpp"
#include "app/text/grammar.hpp"
#include "app/ui/easing.hpp"
#include "app/ui/seat_mark.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {

using namespace ui;

namespace {

constexpr float grout = 0.03F;
constexpr Color lagoon = rgb(0x1f5f6e);
constexpr Color doubled = rgb(0x8f1016);
/// Less than life size, so that what is built keeps to its plot and the tokens stand over it.
constexpr float building_scale = 0.9F;
constexpr Color alarm = rgb(0xe5282f);

void draw_ground(Ui& ui, const Layout& layout) {
    Canvas& canvas = ui.canvas;
    const auto [bottom, left, top, right] = layout.outline(-grout);
    const Vec2 thickness{0, 15};
    canvas.polygon({left, bottom, bottom + thickness, left + thickness}, rgb(0x8f6a42));
    canvas.polygon({bottom, right, right + thickness, bottom + thickness}, rgb(0x6b4e31));
    canvas.polygon({bottom, left, top, right}, lagoon.darker(0.3F));
    canvas.polygon(layout.outline(2.03F), lagoon.darker(0.12F));
    canvas.polygon(layout.outline(2.4F), lagoon);
    canvas.loop(layout.outline(2.4F), 1.5F, lagoon.lighter(0.18F));
    canvas.glow(layout.centre(), {250, 180}, lagoon.lighter(0.12F));

    for (const Tile tile : every_tile) {
        // Pale under the words. A town's plot has its region's full colour until somebody owns it.
        canvas.polygon(layout.corners(tile, grout), color_of(tile).lighter(0.3F));
        if (board().towns.contains(tile)) canvas.polygon(layout.plot(tile), color_of(tile));
        canvas.text(title(ui.words(), tile), layout.name(tile),
                    {tile.is_corner() ? theme::body : theme::small, theme::ink, Align::centre});
    }
}

/// The toll of a tile that is owned, and the price of one that is not.
void draw_sum(Canvas& canvas, Rect box, const State& state, Tile tile) {
    const std::optional<Seat> owner = state.estates.owner(tile);
    if (!owner) {
        const std::string price = text::numeral(board()[tile].price(Building::land).count());
        canvas.text(price, box, {theme::tiny, theme::ink.lighter(0.1F), Align::centre, false});
        return;
    }
    const std::string sum = text::numeral(toll(state, tile).count());
    const TextStyle style{theme::tiny, toll_factor(state, tile) > 1 ? doubled : theme::ink, Align::right};
    Rect row = box.centred(std::min(box.w, canvas.text_width(sum, style) + 12), box.h);
    canvas.polygon(seat_shape(*owner, row.cut_left(9, 2).centre(), 4), theme::seat_color(*owner).darker(0.4F));
    canvas.text(sum, row, style);
}

void draw_tile_marks(Canvas& canvas, const Layout& layout, const State& state, const Marks& marks) {
    for (const Tile tile : state.estates.taken()) {
        // Some regions have much the colour of some seats, so an owner's plot is deeper than any.
        canvas.polygon(layout.plot(tile), theme::seat_color(*state.estates.owner(tile)).darker(0.3F));
    }
    if (!marks.choosable.empty()) {
        for (const Tile tile : ~marks.choosable) canvas.polygon(layout.corners(tile), theme::night.faded(0.3F));
    }
    for (const Seat seat : state.players.seats()) {
        for (const Tile tile : threats_of(state, seat)) canvas.loop(layout.corners(tile, grout), 4, alarm);
    }
    if (marks.looked_at) canvas.loop(layout.corners(*marks.looked_at), 3, theme::white);
    if (marks.chosen) {
        canvas.loop(layout.corners(*marks.chosen, grout), 6.5F, theme::ink);
        canvas.loop(layout.corners(*marks.chosen, grout), 4, theme::gold);
    }
}

void draw_standing(Ui& ui, const Layout& layout, const State& state, Tile tile, const Marks& marks) {
    Canvas& canvas = ui.canvas;
    const Vec2 foot = layout.building_foot(tile);
    const bool is_growing = marks.growth && marks.growth->tile == tile;
    const auto sprung = canvas.scaled(foot, is_growing ? games::springing(ui, 0.2F, marks.growth->time) : 1);
    if (!board().towns.contains(tile)) {
        draw_figure(canvas, foot, tile, tile.is_corner() ? 74 : 42);
    } else if (const auto owner = state.estates.owner(tile)) {
        const auto sized = canvas.scaled(foot, building_scale);
        draw_building(canvas, foot, state.estates.level(tile), *owner);
    } else {
        // Faint, so that what players have built stands out.
        canvas.picture(picture_of(tile), Rect::around(foot - Vec2{0, 2}, 44, 30), theme::white.faded(0.6F));
    }
    if (state.festival == tile) draw_figure(canvas, layout.tent_foot(tile), festival_tile, 30);
}

/// Over each tile that would win, the mark of whoever needs it.
void draw_alarms(Canvas& canvas, const Layout& layout, const State& state) {
    TileSet alarmed;
    for (const Seat seat : state.players.seats()) alarmed = alarmed | threats_of(state, seat);
    for (const Tile tile : alarmed) {
        const bool is_bare = board().towns.contains(tile) && !state.estates.owner(tile);
        Vec2 at = layout.building_foot(tile) - Vec2{0, is_bare ? 12.0F : 32.0F};
        for (const Seat seat : state.players.seats()) {
            if (!state.speaks_for_team(seat) || !threats_of(state, seat).contains(tile)) continue;
            canvas.fill(Rect::around(at, 36, 23), theme::white, 11.5F);
            canvas.fill(Rect::around(at, 33, 20), alarm.darker(0.2F), 10);
            seat_mark(canvas, seat, at - Vec2{6, 0}, 6);
            canvas.label("!", at + Vec2{8, 0}, {theme::body, theme::white});
            at.y += 21;
        }
    }
}

void draw_tokens(Ui& ui, const Layout& layout, const State& state, const std::optional<Hop>& hop) {
    Canvas& canvas = ui.canvas;
    for (const Seat seat : state.players.seats()) {
        if (state.players[seat].bankrupt || (hop && hop->seat == seat)) continue;
        const Tile tile = state.players[seat].tile;
        const auto is_here = [&](const Player& player) { return !player.bankrupt && player.tile == tile; };
        const Vec2 foot = layout.token_foot(state, seat, tile);
        const auto sized =
            canvas.scaled(foot, std::ranges::count_if(state.players, is_here) > 1 ? 1 : lone_token_scale);
        draw_token(canvas, foot, seat, 0, seat == state.turn);
    }
    if (!hop) return;
    const Vec2 from = layout.token_foot(state, hop->seat, state.players[hop->seat].tile);
    const Vec2 to = layout.token_foot(state, hop->seat, hop->to);
    // With reduced motion it is on one tile and then on the next.
    const float time = ui.reduces_motion() ? std::round(hop->time) : hop->time;
    const Vec2 foot = mix(from, to, ease_in_out(time));
    const auto sized = canvas.scaled(foot, lone_token_scale);
    draw_token(canvas, foot, hop->seat, hop->height * arc(time), true);
}

}  // namespace

TileSet threats_of(const State& state, Seat seat) {
    if (state.players[seat].bankrupt || state.phase == Phase::over) return {};
    return winning_tiles(state, seat) - guarded_from(state, seat);
}

void draw_board(Ui& ui, const Layout& layout, const State& state, const Marks& marks) {
    Canvas& canvas = ui.canvas;
    // Not cached: on a software renderer, copying the whole box costs more than filling the diamond in it.
    draw_ground(ui, layout);
    draw_tile_marks(canvas, layout, state, marks);
    for (const Tile tile : board().for_sale) draw_sum(canvas, layout.toll(tile), state, tile);
    // From the far corner to the near one, down both flanks.
    for (int away = 0; away <= tile_count / 2; ++away) {
        for (const Tile tile : TileSet{festival_tile.after(away)} | TileSet{festival_tile.after(-away)}) {
            draw_standing(ui, layout, state, tile, marks);
        }
    }
    draw_alarms(canvas, layout, state);
    draw_tokens(ui, layout, state, marks.hop);
}

}  // namespace hanpan::marble
