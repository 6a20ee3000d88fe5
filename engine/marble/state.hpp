#pragma once

#include <optional>

#include "engine/core/coins.hpp"
#include "engine/marble/cards.hpp"
#include "engine/marble/estates.hpp"

namespace hanpan::marble {

constexpr int most_rounds = 99;
constexpr int throws_on_island = 3;
constexpr int doubles_to_island = 3;

/// The question on the table.
enum class Phase : std::uint8_t {
    roll,      ///< Throw; or leave the Island, or use the Portal.
    build,     ///< Buy or raise the tile that you stand on, up to a Manor.
    keep,      ///< Make a Keep of your Manor.
    waiver,    ///< Use your waiver, or pay the toll.
    takeover,  ///< Take over the town whose toll you paid.
    start,     ///< Raise any town of yours by one step.
    festival,  ///< Choose the tile that holds it.
    shrine,    ///< Stake, or walk on.
    attack,    ///< Choose the town that the card strikes.
    cover,     ///< The debtor's partner may help.
    sell,      ///< The debtor chooses a tile to sell.
    over,
};
constexpr auto names_of(Phase) {
    return names("roll", "build", "keep", "waiver", "takeover", "start", "festival", "shrine", "attack", "cover",
                 "sell", "over");
}

enum class Why : std::uint8_t { wage, build, toll, takeover, ferry, portal, stake, winnings, tax, fate, sale, cover };
constexpr auto names_of(Why) {
    return names("wage", "build", "toll", "takeover", "ferry", "portal", "stake", "winnings", "tax", "fate", "sale",
                 "cover");
}

struct Debt {
    Seat debtor;
    Purse creditor;
    Why why = Why::toll;
    Coins coins;

    bool operator==(const Debt&) const = default;
    static void describe(auto& self, auto& field) {
        field("from", self.debtor);
        field("to", self.creditor);
        field("coins", self.coins);
        field("why", self.why);
    }
};

struct Player {
    Coins coins;
    EnumSet<Card> cards;
    Tile tile;
    bool bankrupt = false;
    bool lapped = false;
    std::uint8_t island_throws = throws_on_island;  ///< Throws for doubles still to come. With none, the way is open.

    bool is_stranded() const { return tile == island_tile && island_throws > 0; }

    bool operator==(const Player&) const = default;
    static void describe(auto& self, auto& field) {
        field("tile", self.tile);
        field("coins", self.coins);
        field("bankrupt", self.bankrupt);
        field("lapped", self.lapped);
        field("island_throws", self.island_throws, json::within(0, throws_on_island));
        field("cards", self.cards);
    }
};

struct State {
    PerSeat<Player, most_players> players;
    Estates estates;
    EnumSet<Card> deck;                          ///< The Fate cards not yet drawn.
    InlineVector<Debt, most_players - 1> debts;  ///< Settled in order, before play goes on.
    std::optional<Tile> festival;
    std::optional<Card> attack;  ///< The card that waits for its target.
    Seat turn;
    Seat first;
    Phase phase = Phase::roll;
    std::uint8_t doubles = 0;  ///< In a row in this turn. While there are any, another throw follows.
    std::uint8_t round = 1;
    std::uint8_t rounds = 1;
    bool teams = false;

    Player& mover() { return players[turn]; }
    const Player& mover() const { return players[turn]; }

    /// Partners sit opposite each other. Without teams, everyone is their own partner.
    Seat partner(Seat seat) const { return teams ? Seat{seat.index() ^ 2} : seat; }
    bool are_rivals(Seat one, Seat other) const { return one != other && partner(one) != other; }
    /// True of one solvent seat in each team.
    bool speaks_for_team(Seat seat) const {
        return !players[seat].bankrupt && (seat <= partner(seat) || players[partner(seat)].bankrupt);
    }
    /// The tiles that count together for tolls and for winning.
    TileSet team_tiles(Seat seat) const { return estates.of(seat) | estates.of(partner(seat)); }
    TileSet rival_tiles(Seat seat) const { return estates.taken() - team_tiles(seat); }

    /// Whom the question is put to.
    Seat asked() const {
        if (debts.empty()) return turn;
        return phase == Phase::cover ? partner(debts[0].debtor) : debts[0].debtor;
    }

    bool operator==(const State&) const = default;
    static void describe(auto& self, auto& field) {
        field("turn", self.turn);
        field("round", self.round);
        field("phase", self.phase);
        field("players", self.players);
        field("tiles", self.estates);
        field("festival", self.festival);
        field("doubles", self.doubles, json::within(0, doubles_to_island - 1));
        field("debts", self.debts);
        field("attack", self.attack);
        field("deck", self.deck);
        field("first", self.first);
        field("rounds", self.rounds, json::within(1, most_rounds));
        field("teams", self.teams);
    }
};

}  // namespace hanpan::marble
