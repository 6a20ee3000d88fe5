#include "app/dice/tray.hpp"
#include "app/games/marble/board_art.hpp"
#include "app/games/marble/deed.hpp"
#include "app/games/marble/pieces.hpp"
#include "app/games/marble/story.hpp"
#include "app/games/marble/story_rules.hpp"
#include "app/games/marble/teaching.hpp"
#include "app/games/turn_lesson.hpp"
#include "engine/marble/sums.hpp"
#include "engine/marble/victory.hpp"

namespace hanpan::marble {
namespace {

using namespace ui;
using games::draw_caption;
using games::draw_step_arrow;
using games::draw_tag;

constexpr Seat us{0};
constexpr Seat them{1};
constexpr Tile example_town{10};

std::string word(const Ui& ui, std::string_view name, std::initializer_list<text::Blank> blanks = {}) {
    return ui.words().word("marble.rules", name, blanks);
}

void draw_large_building(Canvas& canvas, Vec2 foot, Building level, Seat owner) {
    canvas.polygon({foot + Vec2{0, 34}, foot + Vec2{-64, -6}, foot + Vec2{0, -46}, foot + Vec2{64, -6}},
                   color_of(example_town));
    const auto enlarged = canvas.scaled(foot, 2.2F);
    draw_building(canvas, foot, level, owner);
}

void draw_example_deed(Ui& ui, Rect box, const State& state) {
    const std::array names{word(ui, "us"), word(ui, "them")};
    draw_deed(ui, box.centred(260, deed_height), {ui.words(), names}, state, example_town, Building::none);
}

auto board_picture() {
    State state = games::opening<Marble>();
    for (const int tile : {1, 10, 17, 26}) state.estates.give(Tile{tile}, us, Building::cottage);
    for (const int tile : {6, 14, 22}) state.estates.give(Tile{tile}, them, Building::manor);
    state.players[us].tile = Tile{5};
    state.players[them].tile = Tile{19};
    dice::Tray tray({300, 150}, 48);
    tray.lay({{dice::Shape::d6, 2, dice::red}, {dice::Shape::d6, 3, dice::blue}}, 1);
    return [=](Ui& ui, Rect box) {
        {
            // Laid out at the table's size, since the names do not shrink with the tiles.
            const Layout layout(box.centred(1020, 768));
            const auto shrunk = ui.canvas.scaled(box.centre(), 0.76F);
            draw_board(ui, layout, state, {});
            tray.draw(ui.canvas, layout.dice().moved({0, -30}));
        }
        draw_step_arrow(ui.canvas, box.at(0.36F, 0.96F), box.at(0.18F, 0.775F), theme::gold);
        draw_tag(ui.canvas, word(ui, "wage", {{"n", board().wage}}), box.at(0.78F, 0.95F), theme::gold);
    };
}

void draw_levels(Ui& ui, Rect box) {
    State state = games::opening<Marble>();
    state.estates.give(example_town, us, Building::cottage);
    draw_example_deed(ui, box.cut_left(280, 20), state);
    int index = 0;
    for (const Building level : {Building::land, Building::cottage, Building::manor, Building::keep}) {
        Rect cell = box.cell(index++, 2, 2, 14);
        ui.canvas.fill(cell, theme::night, theme::radius);
        draw_large_building(ui.canvas, cell.cut_top(180).at(0.5F, 0.72F), level, us);
        const Site& site = board()[example_town];
        const std::string needs = word(ui, "needs." + std::string(name_of(level)));
        draw_caption(ui.canvas, word(ui, "level", {{"level", title(ui.words(), level)}, {"toll", site.toll(level)}}),
                     needs, cell.inset(14, 0));
    }
}

void draw_takeover(Ui& ui, Rect box) {
    State state = games::opening<Marble>();
    state.estates.give(example_town, them, Building::cottage);
    draw_example_deed(ui, box.cut_left(280, 20), state);
    const auto draw_step = [&](int row, Seat owner, const char* name, Coins sum) {
        Rect cell = box.row(row, 2, 70);
        ui.canvas.fill(cell, theme::night, theme::radius);
        const Vec2 foot = cell.cut_left(210).at(0.5F, 0.64F);
        draw_large_building(ui.canvas, foot, Building::cottage, owner);
        {
            const auto enlarged = ui.canvas.scaled(foot, 2);
            draw_token(ui.canvas, foot + Vec2{27, 11}, us, 0, true);
        }
        draw_caption(ui.canvas, word(ui, name, {{"n", sum}}), word(ui, std::string(name) + ".means"),
                     cell.inset(16, 74), theme::gold);
    };
    draw_step(0, them, "pay", toll(state, example_town));
    draw_step_arrow(ui.canvas, box.centre() - Vec2{0, 24}, box.centre() + Vec2{0, 24});
    draw_step(1, us, "take", takeover_price(state, example_town));
}

/// The board in little, with only these tiles lit.
void draw_holding(Canvas& canvas, Rect box, TileSet tiles) {
    const Layout layout(box);
    canvas.polygon(layout.outline(-0.15F), theme::well);
    for (const Tile tile : every_tile) {
        canvas.polygon(layout.corners(tile, 0.06F), tiles.contains(tile) ? color_of(tile) : theme::raised);
    }
    for (int away = 0; away <= tile_count / 2; ++away) {
        for (const Tile tile : tiles&(TileSet{festival_tile.after(away)} | TileSet{festival_tile.after(-away)})) {
            const Vec2 foot = layout.centre(tile) + Vec2{0, 3};
            if (board().wonders.contains(tile)) {
                draw_figure(canvas, foot, tile, 46);
            } else {
                const auto small = canvas.scaled(foot, 0.62F);
                draw_building(canvas, foot, Building::cottage, us);
            }
        }
    }
}

void draw_ways_to_win(Ui& ui, Rect box) {
    const auto& regions = board().regions;
    const auto place = [&](int index, std::string_view way) {
        Rect cell = box.cell(index, 2, 2, 14);
        ui.canvas.fill(cell, theme::night, theme::radius);
        ui.canvas.text(word(ui, way, {{"regions", regions_to_win}, {"wonders", board().wonders.size()}}),
                       cell.cut_bottom(46).inset(10, 6), {theme::large, theme::paper, Align::centre});
        return cell.inset(16, 6).moved({0, 10});
    };
    draw_holding(ui.canvas, place(0, "way.regions"), regions[0] | regions[3] | regions[6]);
    draw_holding(ui.canvas, place(1, "way.side"), board().sides[1]);
    draw_holding(ui.canvas, place(2, "way.wonders"), board().wonders);
    ui.canvas.picture("art/trophy", place(3, "way.last").inset(24));
}

void draw_special_tiles(Ui& ui, Rect box) {
    int index = 0;
    for (const Kind kind : {Kind::fate, Kind::island, Kind::festival, Kind::portal, Kind::shrine, Kind::tax}) {
        const auto& sites = board().sites;
        const Tile tile(static_cast<int>(std::ranges::find(sites, kind, &Site::kind) - sites.begin()));
        Rect cell = box.cell(index++, 3, 2, 12);
        ui.canvas.fill(cell, theme::night, theme::radius);
        ui.canvas.picture(picture_of(tile), cell.cut_top(136).inset(10));
        draw_caption(ui.canvas, title(ui.words(), tile), effect(ui.words(), tile), cell.inset(12, 0));
    }
}

}  // namespace

std::vector<games::RulesPage> rules_pages(const text::Catalogue& say) {
    return games::illustrated(rules_in_words(say),
                              {board_picture(), draw_levels, draw_takeover, draw_ways_to_win, draw_special_tiles});
}

}  // namespace hanpan::marble
