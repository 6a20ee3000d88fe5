#include <set>

#include "app/games/coin_art.hpp"
#include "app/games/town/card_art.hpp"
#include "app/games/town/chart.hpp"
#include "app/games/town/plate.hpp"
#include "app/games/town/show.hpp"
#include "engine/core/assets.hpp"
#include "tests/app/games/overlap.hpp"
#include "tests/engine/town/position.hpp"

namespace hanpan::town {
namespace {

using ui::Rect;

/// Inside the room, apart from each other, and large enough to read.
bool lie_well(const std::vector<Pile>& piles, Rect room, float least_width) {
    return std::ranges::all_of(piles, [&](const Pile& pile) {
        const Rect wider = room.inset(-0.1F);
        return wider.contains(pile.box.corner()) && wider.contains(pile.box.at(1, 1)) && pile.box.w >= least_width &&
               std::ranges::count_if(piles, [&](const Pile& other) { return overlap(pile.box, other.box); }) == 1;
    });
}

TEST_CASE("every card and landmark of both decks has a drawing of its own") {
    std::set<std::string_view> drawings;
    const auto is_new = [&](auto ware) {
        return drawings.insert(assets::find(assets::pictures(), picture_of(ware) + ".png")).second;
    };
    for (const Card card : every<Card>) CHECK(is_new(card));
    for (const Landmark landmark : every<Landmark>) CHECK(is_new(landmark));
}

TEST_CASE("on the chart a gain stands on the line and a loss hangs from it") {
    const Rect column{0, 0, 30, 20};
    CHECK(bar_of(Coins{3}, column, 100, 10) == Rect{2, 70, 26, 30});
    CHECK(bar_of(Coins{-3}, column, 100, 10) == Rect{2, 100, 26, 30});
}

TEST_CASE("every pile of every market has a place of its own") {
    const Position game(5, GENERATE(Deck::base, Deck::harbor), GENERATE(Market::all, Market::ten, Market::split));
    const Layout layout({0, 0, GENERATE(1280.0F, 1422.0F), 800}, game.state);
    CHECK(lie_well(layout.market, layout.floor, 125));
    for (const Card card : every<Card>) CHECK(layout.place_of(card).has_value() == (game.state.supply[card] > 0));
}

TEST_CASE("a town of any size fits where it is spread out") {
    const Rect room{36, 180, 928, 400};
    Cards cards;
    CHECK(spread_out(cards, room).empty());
    for (const Card card : every<Card>) {
        cards[card] = 1;
        CHECK(lie_well(spread_out(cards, room), room, 110));
    }
}

TEST_CASE("coins stay in the window between any two purses") {
    const Rect window{0, 0, 1280, 800};
    const Position game(5);
    const Layout layout(window, game.state);
    const ui::Vec2 from = purse_on(layout.plate(Seat{GENERATE(range(0, 5))}));
    const ui::Vec2 to = purse_on(layout.plate(Seat{GENERATE(range(0, 5))}));
    CHECK(window.inset(20).contains((from + to) / 2 + games::bow_of(from, to, window.centre())));
}

TEST_CASE(
    "the chart shows what a throw of my own earns and what red cards take of it, and a rival's by what my cards "
    "claim") {
    Position game(3);
    game[0].cards[Card::teahouse] = 5;
    game[1].cards[Card::arena] = 1;
    game[2].cards[Card::teahouse] = 2;
    CHECK(takings_of(game.state, Seat{0}, 1) == Takings{Coins{1}, Coins{1}});
    CHECK(takings_of(game.state, Seat{0}, 3) == Takings{Coins{-1}, Coins{5}, Coins{2}});
    CHECK(takings_of(game.state, Seat{0}, 3).earned() == Coins{1});
    CHECK(takings_of(game.state, Seat{0}, 6) == Takings{});
}

TEST_CASE("no purse changes until the dice have come to rest, and all are right once the move has been shown") {
    Position game(3);
    game[1].cards[Card::teahouse] = 2;
    State shown = game.state;
    const State before = shown;
    game.roll({3});

    Show show(shown);
    games::Stage stage;
    for (const Event& event : game.events) show.stage(stage, event, game.events, 1);
    stage.advance(1);
    CHECK(shown == before);
    while (shown.dice.empty()) {
        REQUIRE(shown.players == before.players);
        stage.advance(0.02F);
    }
    CHECK(shown.players == before.players);
    stage.skip();
    CHECK(shown.players == game.state.players);
}

}  // namespace
}  // namespace hanpan::town
