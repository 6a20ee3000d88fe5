#include "engine/town/income.hpp"

#include "engine/town/forecast.hpp"
#include "tests/engine/town/position.hpp"

namespace hanpan::town {
namespace {

using enum Card;
using enum Landmark;

struct Printed {
    Card card;
    int lowest;
    int highest;
    int cost;
    int on_own_throw;
    int on_rivals_throw;
    int arcade_adds;
};

/// What one copy pays in the town of `gain_from`.
constexpr std::array<Printed, count_of<Card>> rule_book{{
    {paddy, 1, 1, 1, 1, 1, 0},       {pasture, 2, 2, 1, 1, 1, 0},     {bakery, 2, 3, 1, 1, 0, 1},
    {teahouse, 3, 3, 2, 0, 1, 1},    {cornershop, 4, 4, 2, 3, 0, 1},  {pinewood, 5, 5, 3, 1, 1, 0},
    {arena, 6, 6, 6, 2, 0, 0},       {studio, 6, 6, 7, 5, 0, 0},      {exchange, 6, 6, 8, 0, 0, 0},
    {dairy, 7, 7, 5, 6, 0, 0},       {joinery, 8, 8, 3, 9, 0, 0},     {quarry, 9, 9, 6, 5, 5, 0},
    {grillhouse, 9, 10, 3, 0, 2, 1}, {orchard, 10, 10, 3, 3, 3, 0},   {fruitstall, 11, 12, 2, 10, 0, 0},
    {oysterbar, 1, 1, 2, 0, 3, 1},   {flowerfield, 4, 4, 2, 1, 1, 0}, {florist, 6, 6, 1, 3, 0, 3},
    {dumplings, 7, 7, 1, 0, 1, 1},   {gazette, 7, 7, 5, 3, 0, 0},     {streetcart, 8, 8, 1, 0, 1, 1},
    {skiff, 8, 8, 2, 3, 3, 0},       {customs, 8, 9, 4, 50, 0, 0},    {warehouse, 12, 13, 2, 4, 0, 0},
    {trawler, 12, 14, 5, 7, 7, 0},
}};

/// What one more copy adds for seat 0, which has 2 herds, 3 resources, 5 crops of which 3 are Flower Fields, and 2
/// eateries. Its rival has 101 coins, 2 shops and an eatery.
int gain_from(Card card, int thrower, int total, EnumSet<Landmark> landmarks) {
    Position game(2, Deck::harbor);
    game[0] = {.coins = Coins{101}, .landmarks = landmarks};
    for (const Card owned : {pasture, pasture, pinewood, pinewood, quarry, paddy, orchard, flowerfield, flowerfield,
                             flowerfield, teahouse, grillhouse}) {
        ++game[0].cards[owned];
    }
    game[1].coins = Coins{101};
    game[1].cards[cornershop] = game[1].cards[teahouse] = 1;
    const auto from_the_card = [&] {
        Events events;
        State state = game.state;
        state.turn = Seat{thrower};
        game.dice.script({2, 5});
        pay_out(state, total, game.dice, events);
        if (card == studio && thrower == 0 && face_of(card).acts_on(total) && game[0].has(card)) {
            pay_studio(state, Seat{1}, events);
        }
        Coins sum;
        for (const Event& event : events) {
            const auto* paid = std::get_if<Paid>(&event);
            if (paid != nullptr && paid->to == Seat{0} && paid->claim->card == card) sum += paid->coins;
        }
        return sum.count();
    };
    const int without = from_the_card();
    ++game[0].cards[card];
    return from_the_card() - without;
}

TEST_CASE("every card costs and pays what the rule book says, on its own numbers alone") {
    for (const Printed& printed : rule_book) {
        CAPTURE(name_of(printed.card));
        CHECK(cost_of(printed.card) == Coins{printed.cost});
        for (int total = 1; total <= highest_total; ++total) {
            const bool acts = printed.lowest <= total && total <= printed.highest;
            for (const int thrower : {0, 1}) {
                CAPTURE(total, thrower);
                const int pays = !acts ? 0 : thrower == 0 ? printed.on_own_throw : printed.on_rivals_throw;
                CHECK(gain_from(printed.card, thrower, total, {pier}) == pays);
                CHECK(gain_from(printed.card, thrower, total, {pier, arcade}) ==
                      (pays == 0 ? 0 : pays + printed.arcade_adds));
            }
        }
    }
}

TEST_CASE("boats and the oyster bar pay nothing without the pier") {
    CHECK(gain_from(oysterbar, 1, 1, {arcade}) == 0);
    CHECK(gain_from(skiff, 0, 8, {}) == 0);
    CHECK(gain_from(trawler, 0, 12, {}) == 0);
}

TEST_CASE("red goes backwards from the thrower, whoever that is, and what cannot be paid is forgiven") {
    Position game(4);
    game.state.turn = Seat{1};
    for (const int owner : {0, 1, 2, 3}) game[owner].cards[teahouse] = 2;
    game.roll({3});
    CHECK(game.coins() == Purses{5, 1, 3, 4});
    CHECK(game.told<Forgiven>() ==
          std::vector<Forgiven>{{Seat{1}, Seat{3}, Coins{1}, teahouse}, {Seat{1}, Seat{2}, Coins{2}, teahouse}});
}

TEST_CASE("colours act in the order red, blue, green, purple") {
    Position game(2, Deck::harbor);
    game[0].landmarks.insert(pier);
    for (const Card card : {customs, joinery, pinewood, skiff}) game[0].cards[card] = 1;
    game[1].coins = Coins{9};
    game[1].cards[streetcart] = 1;
    game.roll({3, 5});
    std::vector<Card> order;
    for (const Paid& paid : game.told<Paid>()) order.push_back(paid.claim->card);
    CHECK(order == std::vector{streetcart, skiff, joinery, customs});
    // The Street Cart's coin took the rival to ten, so the Customs House halved it.
    CHECK(game.coins() == Purses{13, 5});
}

TEST_CASE("the gazette counts each rival's own shops and eateries, and takes what they have") {
    Position game(3, Deck::harbor);
    game[0].cards[gazette] = 1;
    game[1].cards[cornershop] = 4;
    game[2].cards[bakery] = 0;
    game.roll({3, 4});
    CHECK(game.coins() == Purses{6, 0, 3});
}

TEST_CASE("no dice are thrown for trawlers unless somebody collects") {
    Position game(2, Deck::harbor);
    game[1].cards[trawler] = 1;
    const bool has_pier = GENERATE(false, true);
    if (has_pier) game[1].landmarks.insert(pier);
    game[0].landmarks.insert(station);
    game.play(Roll{2}, {6, 6, 1, 4});
    CHECK(game.told<Trawled>().size() == (has_pier ? 1 : 0));
    CHECK(game.coins() == Purses{3, has_pier ? 8 : 3});
    CHECK(game.state.dice == Throw{6, 6});
}

TEST_CASE("only the harbor deck gives a coin to a thrower with none, after the purple cards") {
    const Deck deck = GENERATE(Deck::base, Deck::harbor);
    Position game(2, deck);
    game[0].coins = game[1].coins = Coins{0};
    game[0].cards[studio] = 1;
    game.roll({6});
    CHECK(game.coins() == Purses{0, 0});
    game.play(Take{Seat{1}});
    CHECK(game.coins() == Purses{deck == Deck::harbor ? 1 : 0, 0});
}

TEST_CASE("a forecast tells what would be paid from what would be forgiven") {
    Position game;
    game[0].cards[teahouse] = 5;
    const Forecast paid = forecast(game.state, Seat{1}, 3);
    CHECK(paid.gain[Seat{0}] == Coins{3});
    CHECK(paid.unpaid[Seat{0}] == Coins{2});
    CHECK(paid.gain[Seat{1}] == Coins{-2});
}

TEST_CASE("a forecast gives a trawler its average, and the studio the richest rival") {
    Position game(3, Deck::harbor);
    game[0].landmarks = {pier};
    game[0].cards[trawler] = game[0].cards[studio] = 1;
    game[1].coins = Coins{9};
    CHECK(forecast(game.state, Seat{0}, 12).gain[Seat{0}] == Coins{7});
    CHECK(forecast(game.state, Seat{0}, 6).gain[Seat{1}] == Coins{-5});
}

TEST_CASE("the odds of a turn are the average over its throws") {
    Position game;
    game[0].cards[cornershop] = 2;
    game[0].landmarks = {station};
    const Odds odds(game.state, Seat{0});
    CHECK(odds.throwing(1, false)[Seat{0}] == Approx((1 + 1 + 1 + 6) / 6.0));
    CHECK(odds.throwing(2, false)[Seat{0}] == Approx((1 + 2 + 3 * 6) / 36.0));
    CHECK(odds.throwing(1, true)[Seat{0}] == Approx((6 + 5 * 1.5) / 6));
}

}  // namespace
}  // namespace hanpan::town
