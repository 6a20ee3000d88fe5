#include "engine/town/market.hpp"
#include "tests/engine/town/position.hpp"

namespace hanpan::town {
namespace {

Cards all_cards(const State& state) {
    Cards cards;
    for (const Card card : every<Card>) {
        cards[card] = state.supply[card] + state.stock[card];
        for (const Player& player : state.players) cards[card] += player.cards[card];
    }
    return cards;
}

/// Nothing, if a payment was of no coins or of more than the payer had.
std::optional<Purses> after_payments(Purses purses, const std::vector<Paid>& payments) {
    for (const Paid& paid : payments) {
        if (paid.coins <= Coins{0} || paid.from == paid.to) return std::nullopt;
        if (paid.from) purses[paid.from->index()] -= paid.coins.count();
        if (paid.to) purses[paid.to->index()] += paid.coins.count();
        if (std::ranges::min(purses) < 0) return std::nullopt;
    }
    return purses;
}

bool is_stocked(const State& state) {
    return std::ranges::all_of(rows_of(state.market), [&](Row row) {
        const auto piles_in = [&](const Cards& cards) {
            return std::ranges::count_if(every<Card>,
                                         [&](Card card) { return is_on(row.shelf, card) && cards[card] > 0; });
        };
        return piles_in(state.supply) == row.piles ||
               (piles_in(state.supply) < row.piles && piles_in(state.stock) == 0);
    });
}

TEST_CASE("every coin is told of, no card is made or lost, the market stays full, and games end") {
    const int seats = GENERATE(2, 3, 4, 5);
    const Deck deck = GENERATE(Deck::base, Deck::harbor);
    const Market market = GENERATE(Market::all, Market::ten, Market::split);
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        CAPTURE(seats, name_of(deck), name_of(market), seed);
        const Level level = seed == 0 ? Level::normal : seed == 1 ? Level::easy : Level::random;
        Position game(seats, deck, market, seed);
        const Cards cards = all_cards(game.state);
        for (int moves = 0; !Town::outcome(game.state); ++moves) {
            const Purses before = game.coins();
            game.events.clear();
            game.play(game.choice(level));
            if (after_payments(before, game.told<Paid>()) != game.coins()) FAIL("the coins do not add up");
            if (all_cards(game.state) != cards) FAIL("the cards do not add up");
            if (!is_stocked(game.state)) FAIL("the market is not as full as it should be");
            if (!Town::is_sound(game.state)) FAIL("the position is not sound");
            if (moves == 5000) FAIL("the game does not end");
        }
        for (const Seat seat : game.state.players.seats()) {
            const bool has_all = game.state.players[seat].landmarks.size() == std::ssize(landmarks_in(deck));
            CHECK(has_all == Town::outcome(game.state)->winners.contains(seat));
        }
    }
}

TEST_CASE("every purchase and swap that would not be refused is listed as legal") {
    Position game(3, GENERATE(Deck::base, Deck::harbor), GENERATE(Market::all, Market::ten), GENERATE(1, 2));
    for (; !Town::outcome(game.state); game.play(game.choice(Level::random))) {
        const std::vector<Action> legal = legal_actions<Town>(game.state, game.state.turn);
        const auto check = [&](const Action& action) {
            REQUIRE(std::ranges::count(legal, action) == (game.refusal(action) ? 0 : 1));
        };
        for (const Action action : {Action{Roll{2}}, Action{Reroll{{2}}}, Action{Add{}}}) check(action);
        for (const Landmark landmark : every<Landmark>) check(Build{landmark});
        for (const Card card : every<Card>) {
            check(Buy{card});
            if (game.state.phase != Phase::exchange) continue;
            for (const Card take : every<Card>) check(Swap{card, game.state.rivals()[1], take});
        }
    }
}

}  // namespace
}  // namespace hanpan::town
