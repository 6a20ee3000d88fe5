#pragma once

#include <cstdint>

#include "engine/core/throw.hpp"
#include "engine/town/cards.hpp"

namespace hanpan::town {

constexpr int most_players = 5;

enum class Market : std::uint8_t { all, ten, split };
constexpr auto names_of(Market) {
    return names("all", "ten", "split");
}

enum class Phase : std::uint8_t { roll, settle, studio, exchange, buy, over };
constexpr auto names_of(Phase) {
    return names("roll", "settle", "studio", "exchange", "buy", "over");
}

/// How many copies there are of each card.
using Cards = EnumMap<Card, std::uint8_t>;

inline void hand_over(Card card, Cards& from, Cards& to) {
    --from[card];
    ++to[card];
}

struct Player {
    Coins coins;
    Cards cards;
    EnumSet<Landmark> landmarks;

    bool has(Card card) const { return cards[card] > 0; }
    bool has(Landmark landmark) const { return landmarks.contains(landmark); }

    bool operator==(const Player&) const = default;
    static void describe(auto& self, auto& field) {
        field("coins", self.coins);
        field("cards", self.cards);
        field("landmarks", self.landmarks);
    }
};

/// Nothing in it is secret.
struct State {
    Seat turn;
    Phase phase = Phase::roll;
    Throw dice;
    bool rerolled = false;  ///< The Tower has been used this turn.
    bool added = false;     ///< The Pier has.
    Deck deck = Deck::base;
    Market market = Market::all;
    Cards supply;  ///< What can be bought now.
    Cards stock;   ///< What has yet to be drawn into the market.
    PerSeat<Player, most_players> players;

    Player& thrower() { return players[turn]; }
    const Player& thrower() const { return players[turn]; }
    int total() const { return dice.total() + (added ? pier_adds : 0); }

    /// Everybody but the thrower, from the previous seat backwards.
    Seats rivals() const {
        Seats seats;
        for (Seat seat = turn.previous(players.count()); seat != turn; seat = seat.previous(players.count())) {
            seats.push_back(seat);
        }
        return seats;
    }

    void swap_cards(Card give, Seat with, Card take) {
        hand_over(give, thrower().cards, players[with].cards);
        hand_over(take, players[with].cards, thrower().cards);
    }

    bool operator==(const State&) const = default;
    static void describe(auto& self, auto& field) {
        field("turn", self.turn);
        field("phase", self.phase);
        field("dice", self.dice, Throw::face);
        field("rerolled", self.rerolled, json::if_set());
        field("added", self.added, json::if_set());
        field("deck", self.deck, json::or_default());
        field("market", self.market, json::or_default());
        field("supply", self.supply);
        field("stock", self.stock, json::if_set());
        field("players", self.players);
    }
};

}  // namespace hanpan::town
