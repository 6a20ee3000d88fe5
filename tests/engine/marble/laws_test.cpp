#include <algorithm>

#include "tests/engine/marble/position.hpp"
#include "tools/marble_balance/balance.hpp"

namespace hanpan::marble {
namespace {

constexpr int most_moves = 2000;

Action bot_action(Position& game, Level level) {
    if (level == Level::random) return game.dice.one_of(game.legal());
    return Marble::choose(game.state, game.state.asked(), level, game.dice);
}

/// Plays games of every size and level to their end, and counts the moves that break the law.
int breaches_of(auto&& holds) {
    int breaches = 0;
    for (int seed = 0; seed < 240; ++seed) {
        Position game(std::min(2 + seed % 4, 4), seed % 4 == 3, seed);
        for (Player& player : game.state.players) player.coins = Coins{100 + seed * 7};
        for (int moves = 0; !Marble::outcome(game.state); ++moves) {
            if (moves == most_moves) FAIL("game " << seed << " does not end");
            const State before = game.state;
            const Action action = bot_action(game, every<Level>[(seed / 4 + game.turn()) % 3]);
            if (game.refusal(action)) FAIL("a bot's action is refused in game " << seed);
            game.events.clear();
            Marble::apply(game.state, before.asked(), action, game.dice, game.events);
            breaches += !holds(before, game);
        }
    }
    return breaches;
}

TEST_CASE("every coin is accounted for by pay events, and no purse is negative even in between") {
    CHECK(breaches_of([](State booked, const Position& game) {
              for (const Paid& paid : game.told<Paid>()) {
                  if (paid.coins <= Coins{} || paid.from == paid.to) return false;
                  if (paid.from && booked.players[*paid.from].coins < paid.coins) return false;
                  if (paid.from) booked.players[*paid.from].coins -= paid.coins;
                  if (paid.to) booked.players[*paid.to].coins += paid.coins;
              }
              return std::ranges::equal(booked.players, game.state.players, {}, &Player::coins, &Player::coins);
          }) == 0);
}

TEST_CASE("the bankrupt never act, own nothing and stay out") {
    CHECK(breaches_of([](const State& before, const Position& game) {
              return std::ranges::all_of(before.players.seats(), [&](Seat seat) {
                  const Player& player = game.state.players[seat];
                  if (before.players[seat].bankrupt && player != before.players[seat]) return false;
                  return !player.bankrupt || (!Marble::is_asked(game.state, seat) && player.coins == Coins{} &&
                                              game.state.estates.of(seat).empty());
              });
          }) == 0);
}

TEST_CASE("every game ends, through sound positions whose questions can be answered other than by passing") {
    CHECK(breaches_of([](const State&, const Position& game) {
              const bool is_over = game.state.phase == Phase::over;
              if (!Marble::is_sound(game.state) || is_over != victory(game.state).has_value()) return false;
              return is_over ? !game.winners().empty() : !game.legal().empty() && game.legal() != Actions{Pass{}};
          }) == 0);
}

TEST_CASE("the tiles that are warned of are exactly those that would win") {
    CHECK(breaches_of([](const State&, const Position& game) {
              if (game.state.phase == Phase::over) return true;
              const TileSet owned = game.state.team_tiles(game.state.turn);
              TileSet winning;
              for (const Tile tile : board().for_sale) {
                  if (winning_way(owned | TileSet{tile})) winning.insert(tile);
              }
              return winning == winning_tiles(game.state, game.state.turn);
          }) == 0);
}

TEST_CASE("each level of bot beats the one below") {
    const auto [stronger, weaker] =
        GENERATE(table<Level, Level>({{Level::easy, Level::random}, {Level::normal, Level::easy}}));
    constexpr int games = 1000;
    int wins = 0;
    for (int seed = 0; seed < games; ++seed) {
        Position game(2, false, seed);
        const Seat seat{seed % 2};
        while (!Marble::outcome(game.state)) {
            const Seat asked = game.state.asked();
            Marble::apply(game.state, asked, bot_action(game, asked == seat ? stronger : weaker), game.dice,
                          game.events);
        }
        wins += game.winners() == std::vector{seat.index()};
    }
    CHECK(wins > games * 56 / 100);
}

TEST_CASE("a normal bot takes the Portal to the tile that wins") {
    Position game;
    game.give(0, {2, 13, 25});
    game[0].tile = portal_tile;
    CHECK(bot_action(game, Level::normal) == Action{Travel{grotto}});
}

TEST_CASE("a normal bot in debt sells bare Land before the Manor of a whole region") {
    Position game;
    game.give(0, mossby, manor);
    game.give(0, {3, 22});
    game[0].coins = tax(game.state, Seat{0}) - Coins{1};
    game.land_on(tax_office);
    CHECK(bot_action(game, Level::normal) == Action{Sell{Tile{22}}});
}

TEST_CASE("a normal bot in debt keeps a small tile if a large one must go anyway, and is enough") {
    Position game;
    game.give(0, mossby);
    game.give(0, Tile{22}, manor);
    game.give(1, drakon, keep);
    game[0].coins = toll(game.state, drakon) - sale_price(game.state, mossby) - Coins{1};
    game.land_on(drakon);
    CHECK(bot_action(game, Level::normal) == Action{Sell{Tile{22}}});
}

TEST_CASE("four normal bots find the seats fair, the games decisive and every way of winning open", "[figures]") {
    const Balance balance = measure_balance(6000, 20'270'102);
    for (const double share : balance.wins) CHECK((share >= 22 && share <= 28));
    CHECK(balance.before_limit >= 70);
    CHECK(balance.too_early < 5);
    for (const Way way : every<Way>) CHECK(balance.ways[way] >= 2);
}

}  // namespace
}  // namespace hanpan::marble
