#include "app/games/marble/deed.hpp"

#include "app/games/marble/pieces.hpp"
#include "app/games/marble/story.hpp"
#include "app/text/grammar.hpp"
#include "app/ui/seat_mark.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {

using namespace ui;

namespace {

constexpr float row_height = 21;
constexpr TextStyle note_style{theme::body, theme::ink, Align::left, false};
constexpr TextStyle small_print{theme::tiny, theme::pencil};
constexpr Tile a_fate_tile{12};
constexpr Color fate_violet = rgb(0x4b3a8c);

struct Row {
    std::string label;
    std::string cost;
    std::string toll;
};

std::string figure(Coins coins) {
    return text::numeral(coins.count());
}

void draw_row(Canvas& canvas, Rect box, const Row& row, TextStyle style) {
    style.align = Align::right;
    canvas.text(row.toll, box.cut_right(62), style);
    canvas.text(row.cost, box.cut_right(56), style);
    style.align = Align::left;
    canvas.text(row.label, box, style);
}

void draw_rate(Canvas& canvas, Rect box, const Row& row, std::optional<Color> band) {
    if (band) canvas.fill(box.inset(-7, 0), *band, 6);
    draw_row(canvas, box, row, {theme::small, theme::ink});
}

std::optional<Color> band_if(bool is_current, std::optional<Seat> owner) {
    if (!is_current || !owner) return std::nullopt;
    return theme::seat_color(*owner).lighter(0.55F);
}

void draw_town_rates(Ui& ui, Rect box, const State& state, Tile tile, Building planned) {
    const Site& site = board()[tile];
    draw_row(ui.canvas, box.cut_top(16), {"", ui.say("marble.deed.cost"), ui.say("marble.deed.toll")}, small_print);
    for (const Building level : {Building::land, Building::cottage, Building::manor, Building::keep}) {
        const Row row{title(ui.words(), level), figure(site.price(level)), figure(site.toll(level))};
        const auto current = band_if(level == state.estates.level(tile), state.estates.owner(tile));
        draw_rate(ui.canvas, box.cut_top(row_height), row, level == planned ? theme::gold.lighter(0.4F) : current);
    }
    ui.canvas.text(rest_of_region(ui.words(), tile), box.cut_top(20), small_print);
}

void draw_wonder_rates(Ui& ui, Rect box, const State& state, Tile tile) {
    const std::optional<Seat> owner = state.estates.owner(tile);
    const int held = owner ? (state.team_tiles(*owner) & board().wonders).size() : 0;
    draw_row(ui.canvas, box.cut_top(16), {"", ui.say("marble.deed.cost"), ui.say("marble.deed.toll")}, small_print);
    Coins toll = board()[tile].toll(Building::land);
    for (int count = 1; count < board().wonders.size(); ++count, toll += toll) {
        const Row row{ui.say("marble.deed.wonders", {{"n", count}}), figure(board()[tile].price(Building::land)),
                      figure(toll)};
        draw_rate(ui.canvas, box.cut_top(row_height), row, band_if(count == held, owner));
    }
    box.cut_top(6);
    ui.canvas.paragraph(effect(ui.words(), tile), box.cut_top(36), small_print);
}

void draw_standing_terms(Ui& ui, Rect box, const State& state, Tile tile) {
    const int times = toll_factor(state, tile);
    const std::string takeover = takeover_terms(ui.words(), state, tile);
    box.w -= 6 + ui.canvas.text(takeover, box, {theme::tiny, theme::pencil, Align::right});
    ui.canvas.text(ui.say(times > 1 ? "marble.deed.toll_doubled" : "marble.deed.toll_now",
                          {{"n", toll(state, tile)}, {"times", times}}),
                   box, {theme::small, theme::ink});
}

Color mood_of(Card card) {
    switch (face_of(card).fortune) {
    case Fortune::maroon:
    case Fortune::fine:
    case Fortune::fine_per_building:
    case Fortune::treat: return rgb(0xf4a491);
    case Fortune::gift:
    case Fortune::gift_per_tile:
    case Fortune::collect:
    case Fortune::grant:
    case Fortune::keep: return rgb(0xa9dfb4);
    default: return face_of(card).is_attack() ? rgb(0xcdb0f0) : rgb(0xa5dcf2);
    }
}

}  // namespace

void draw_deed(Ui& ui, Rect box, const text::Voice& voice, const State& state, Tile tile, Building planned) {
    Canvas& canvas = ui.canvas;
    const std::optional<Seat> owner = state.estates.owner(tile);
    canvas.fill(box, theme::paper, theme::radius);
    Rect rest = box.inset(8);
    const Rect scene = rest.cut_top(board().for_sale.contains(tile) ? 100 : 122, 4);
    canvas.fill(scene, color_of(tile) == theme::paper ? rgb(0xe6dcc3) : color_of(tile), 8);
    canvas.picture(picture_of(tile), scene.inset(4));
    if (owner) {
        const Vec2 foot = scene.at(0.87F, 0.87F);
        const auto larger = canvas.scaled(foot, 1.3F);
        draw_building(canvas, foot, state.estates.level(tile), *owner);
    }
    if (state.festival == tile) draw_figure(canvas, scene.at(0.13F, 0.87F), festival_tile, 52);

    rest = rest.inset(8, 0);
    Rect heading = rest.cut_top(32);
    heading.cut_left(canvas.text(title(ui.words(), tile), heading, {theme::heading, theme::ink}) + 26);
    if (!board().for_sale.contains(tile)) {
        rest.cut_top(4);
        std::string about = effect(ui.words(), tile);
        if (board()[tile].kind == Kind::tax) {
            about += " " + ui.say("marble.deed.tax", {{"who", voice.name(state.turn)}, {"n", tax(state, state.turn)}});
        }
        canvas.paragraph(about, rest, note_style);
        return;
    }
    const std::string holder = owner ? voice.name(*owner).text : title(ui.words(), Building::none);
    const float width = canvas.text(holder, heading, {theme::small, theme::pencil, Align::right});
    if (owner) {
        seat_mark(canvas, *owner, {heading.right() - width - 11, heading.centre().y}, 6);
        draw_standing_terms(ui, rest.cut_bottom(22), state, tile);
    }
    board().towns.contains(tile) ? draw_town_rates(ui, rest, state, tile, planned)
                                 : draw_wonder_rates(ui, rest, state, tile);
}

void draw_fate_card(Ui& ui, Vec2 centre, Card card, float turned) {
    Canvas& canvas = ui.canvas;
    const Rect box = Rect::around(centre, 220, 276);
    const Vec2 stretch{std::max(0.02F, std::abs(std::cos(turned * pi))), 1 + 0.07F * std::sin(turned * pi)};
    const auto turning = canvas.transformed(Transform::about(centre, stretch));
    canvas.shadow(box.moved({0, 8}), theme::black.faded(0.5F), 16, 22);
    if (turned < 0.5F) {
        canvas.fill(box, fate_violet, 16);
        canvas.outline(box.inset(10), theme::gold, 2, 10);
        canvas.picture(picture_of(a_fate_tile), box.centred(140, 140));
        return;
    }
    canvas.fill(box, theme::paper, 16);
    Rect rest = box.inset(10);
    const Rect scene = rest.cut_top(138, 6);
    canvas.fill(scene, mood_of(card), 10);
    canvas.picture(picture_of(card), scene.inset(4, 2));
    canvas.text(title(ui.words(), card), rest.cut_top(36, 2), {theme::heading, theme::ink, Align::centre});
    canvas.paragraph(effect(ui.words(), card), rest.inset(4, 0), {theme::body, theme::ink, Align::centre, false});
}

}  // namespace hanpan::marble
