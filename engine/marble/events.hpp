#pragma once

#include <variant>
#include <vector>

#include "engine/core/throw.hpp"
#include "engine/marble/state.hpp"
#include "engine/marble/victory.hpp"

namespace hanpan::marble {

struct Paid : Payment {
    Why why = Why::wage;
    std::optional<Tile> tile;  ///< Where a toll was due.

    bool operator==(const Paid&) const = default;
    static void describe(auto& self, auto& field) {
        Payment::describe(self, field);
        field("why", self.why);
        field("tile", self.tile, json::if_set());
    }
};

enum class Gait : std::uint8_t { forward, back, flight };
constexpr auto names_of(Gait) {
    return names("forward", "back", "flight");
}

enum class IslandNews : std::uint8_t { stranded, stays, served, doubles };
constexpr auto names_of(IslandNews) {
    return names("stranded", "stays", "served", "doubles");
}

/// The red die, then the blue.
struct Rolled : hanpan::Rolled {
    std::optional<Tile> to;  ///< Where the throw leads, if anywhere.

    bool operator==(const Rolled&) const = default;
    static void describe(auto& self, auto& field) {
        hanpan::Rolled::describe(self, field);
        field("to", self.to);
    }
};

struct Moved {
    static constexpr json::Tag tag{"e", "move"};
    Seat seat;
    Tile from;
    Tile to;
    Gait gait = Gait::forward;

    bool operator==(const Moved&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat);
        field("from", self.from);
        field("to", self.to);
        field("gait", self.gait);
    }
};

struct Built {
    static constexpr json::Tag tag{"e", "build"};
    Seat seat;
    Tile tile;
    Building was = Building::none;
    Building level = Building::land;
    Coins coins;  ///< Nothing, for land that a card has granted.

    bool operator==(const Built&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat);
        field("tile", self.tile);
        field("was", self.was);
        field("level", self.level);
        field("coins", self.coins);
    }
};

struct TookOver {
    static constexpr json::Tag tag{"e", "take_over"};
    Seat seat;
    Seat from;
    Tile tile;
    Building level = Building::land;

    bool operator==(const TookOver&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat);
        field("from", self.from);
        field("tile", self.tile);
        field("level", self.level);
    }
};

struct Sold {
    static constexpr json::Tag tag{"e", "sell"};
    Seat seat;
    Tile tile;
    Coins coins;

    bool operator==(const Sold&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat);
        field("tile", self.tile);
        field("coins", self.coins);
    }
};

struct Hosted {
    static constexpr json::Tag tag{"e", "festival"};
    Seat seat;
    Tile tile;

    bool operator==(const Hosted&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat);
        field("tile", self.tile);
    }
};

struct Drew {
    static constexpr json::Tag tag{"e", "fate"};
    Seat seat;
    Card card = Card::escape;

    bool operator==(const Drew&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat);
        field("card", self.card);
    }
};

struct Used {
    static constexpr json::Tag tag{"e", "use"};
    Seat seat;
    Card card = Card::escape;

    bool operator==(const Used&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat);
        field("card", self.card);
    }
};

struct Struck {
    static constexpr json::Tag tag{"e", "attack"};
    Seat seat;
    Seat owner;
    Tile tile;
    Card card = Card::escape;
    Building level = Building::none;  ///< What is left standing.

    bool operator==(const Struck&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat);
        field("owner", self.owner);
        field("tile", self.tile);
        field("card", self.card);
        field("level", self.level);
    }
};

struct Wagered {
    static constexpr json::Tag tag{"e", "shrine"};
    Seat seat;
    std::uint8_t die = 1;
    Coins stake;
    bool won = false;

    bool operator==(const Wagered&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat);
        field("die", self.die, Throw::face);
        field("stake", self.stake);
        field("won", self.won);
    }
};

struct OnIsland {
    static constexpr json::Tag tag{"e", "island"};
    Seat seat;
    IslandNews news = IslandNews::stranded;

    bool operator==(const OnIsland&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat);
        field("news", self.news);
    }
};

/// Their tiles are free again.
struct WentBankrupt {
    static constexpr json::Tag tag{"e", "bankrupt"};
    Seat seat;

    bool operator==(const WentBankrupt&) const = default;
    static void describe(auto& self, auto& field) { field("seat", self.seat); }
};

/// This seat, or its team, has come within one tile of winning.
struct Warned {
    static constexpr json::Tag tag{"e", "warning"};
    Seat seat;
    Tile tile;
    Way way = Way::regions;
    bool guarded = false;  ///< It is a rival's Keep or wonder, so it cannot be had for now.

    bool operator==(const Warned&) const = default;
    static void describe(auto& self, auto& field) {
        field("seat", self.seat);
        field("tile", self.tile);
        field("way", self.way);
        field("guarded", self.guarded);
    }
};

struct RoundBegan {
    static constexpr json::Tag tag{"e", "round"};
    std::uint8_t round = 1;
    std::uint8_t rounds = 1;

    bool operator==(const RoundBegan&) const = default;
    static void describe(auto& self, auto& field) {
        field("round", self.round);
        field("rounds", self.rounds);
    }
};

using Event = std::variant<Paid, Rolled, Moved, Built, TookOver, Sold, Hosted, Drew, Used, Struck, Wagered, OnIsland,
                           WentBankrupt, Warned, RoundBegan>;
using Events = std::vector<Event>;

}  // namespace hanpan::marble
