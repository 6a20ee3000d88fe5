#include <set>

#include "app/dice/physics/throw.hpp"
#include "app/games/marble/answer.hpp"
#include "app/games/marble/pieces.hpp"
#include "app/games/marble/show.hpp"
#include "engine/core/assets.hpp"
#include "tests/app/games/overlap.hpp"
#include "tests/engine/marble/position.hpp"

namespace hanpan::marble {
namespace {

using ui::Rect;
using ui::Vec2;

constexpr Vec2 building_size{40, 44};  ///< The most that one takes, above its foot.

Layout layout_of(Vec2 size) {
    return Layout({20, 16, size.x, size.y});
}

Rect standing_at(Vec2 foot, Vec2 size) {
    return {foot.x - size.x / 2, foot.y - size.y, size.x, size.y};
}

TEST_CASE("every Fate card has a drawing of its own, and every tile but the three that say Fate") {
    std::set<std::string_view> drawings;
    for (const Tile tile : every_tile) drawings.insert(assets::find(assets::pictures(), picture_of(tile) + ".png"));
    CHECK(drawings.size() == tile_count - 2);
    for (const Card card : every<Card>) {
        CHECK(drawings.insert(assets::find(assets::pictures(), picture_of(card) + ".png")).second);
    }
}

TEST_CASE("no building or token covers a name or a toll, and no token another") {
    const Layout layout = layout_of({GENERATE(960.0F, 1102.0F), 768});
    std::vector<Rect> words;
    for (const Tile tile : every_tile) words.push_back(layout.name(tile));
    for (const Tile tile : board().for_sale) words.push_back(layout.toll(tile));
    const auto is_clear = [&](Rect piece) {
        return std::ranges::none_of(words, [&](Rect word) { return overlap(piece, word); });
    };
    for (const Tile tile : every_tile) {
        INFO("tile " << tile.index());
        if (board().towns.contains(tile)) CHECK(is_clear(standing_at(layout.building_foot(tile), building_size)));
        for (int count = 1; count <= most_players; ++count) {
            for (int place = 0; place < count; ++place) {
                const Vec2 foot = layout.token_foot(tile, place, count);
                CHECK(is_clear(standing_at(foot, token_size * (count == 1 ? lone_token_scale : 1))));
                for (int other = 0; other < place; ++other) {
                    CHECK((foot - layout.token_foot(tile, other, count)).length() > token_size.x - 0.1F);
                }
            }
        }
    }
}

TEST_CASE("pointing at a tile's name finds that tile") {
    const Layout layout = layout_of({960, 768});
    for (const Tile tile : every_tile) CHECK(layout.tile_at(layout.name(tile).centre()) == tile);
    CHECK_FALSE(layout.tile_at(layout.centre()));
}

TEST_CASE("the arrow keys reach every tile that can be chosen") {
    const Layout layout = layout_of({GENERATE(960.0F, 1102.0F), 768});
    SeededDice dice(4);
    for (int trial = 0; trial < 500; ++trial) {
        TileSet choosable;
        Tile start;
        for (int i = 0; i <= trial % 12; ++i) choosable.insert(start = Tile{dice.draw(tile_count)});
        TileSet reached{start};
        for (int step = 0; step < tile_count; ++step) {
            for (const Tile from : reached) {
                for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
                    reached.insert(layout.neighbour(from, choosable, way));
                }
            }
        }
        REQUIRE(reached == choosable);
    }
}

TEST_CASE("a sale is only ever proposed by a press, and choosing another tile withdraws it") {
    Position game;
    game.give(0, {1, 6});
    game[0].coins = {};
    game.land_on(tax_office);
    Answer answer(game.state, Sell{oakrest});
    CHECK(answer.options() == Actions{Sell{oakrest}});
    CHECK_FALSE(answer.press(answer.main()));
    CHECK_FALSE(answer.press(answer.main()));
    CHECK(answer.is_proposing_sale());
    answer.choose(mossby);
    CHECK_FALSE(answer.is_proposing_sale());
    CHECK(answer.main() == Action{Sell{mossby}});
}

TEST_CASE("a token hops only once both dice are at rest") {
    Position game;
    State shown = game.state;
    game.roll(3, 4);
    Show show(shown);
    games::Stage stage;
    for (const Event& event : game.events) show.stage(stage, event, 1);
    std::vector<Tile> visited{start_tile};
    constexpr float frame = 0.02F;
    for (int frames = 1; stage.is_busy(); ++frames) {
        stage.advance(frame);
        if (show.hop()) REQUIRE(static_cast<float>(frames) * frame > dice::Throw::seconds - frame);
        if (shown.mover().tile != visited.back()) visited.push_back(shown.mover().tile);
    }
    CHECK(visited.size() == 8);
}

TEST_CASE("in whole games the main button is legal, and acting out the events arrives at the host's position") {
    Position game(4, GENERATE(false, true), GENERATE(range(0, 8)));
    while (!Marble::outcome(game.state)) {
        State shown = game.state;
        const Answer answer(shown, Marble::choose(shown, shown.asked(), Level::normal, game.dice));
        REQUIRE(std::ranges::count(answer.options(), answer.main()) == 1);
        game.play(answer.main());

        Show show(shown);
        games::Stage stage;
        for (const Event& event : game.events) show.stage(stage, event, 1);
        stage.skip();
        REQUIRE(shown.estates == game.state.estates);
        REQUIRE(shown.festival == game.state.festival);
        REQUIRE(std::ranges::equal(shown.players, game.state.players, {}, &Player::coins, &Player::coins));
        REQUIRE(std::ranges::equal(shown.players, game.state.players, {}, &Player::tile, &Player::tile));
    }
}

}  // namespace
}  // namespace hanpan::marble
