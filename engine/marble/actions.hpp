#pragma once

#include <variant>

#include "engine/marble/cards.hpp"

namespace hanpan::marble {

struct Roll {
    static constexpr json::Tag tag{"a", "roll"};

    bool operator==(const Roll&) const = default;
};

/// Buys or raises the tile that you stand on, to `level`.
struct Build {
    static constexpr json::Tag tag{"a", "build"};
    Building level = Building::land;

    bool operator==(const Build&) const = default;
    static void describe(auto& self, auto& field) { field("level", self.level); }
};

struct TakeOver {
    static constexpr json::Tag tag{"a", "take_over"};

    bool operator==(const TakeOver&) const = default;
};

/// From Start: one step on any town of yours.
struct Raise {
    static constexpr json::Tag tag{"a", "raise"};
    Tile tile;

    bool operator==(const Raise&) const = default;
    static void describe(auto& self, auto& field) { field("tile", self.tile); }
};

/// Moves the festival.
struct Host {
    static constexpr json::Tag tag{"a", "host"};
    Tile tile;

    bool operator==(const Host&) const = default;
    static void describe(auto& self, auto& field) { field("tile", self.tile); }
};

/// Through the Portal.
struct Travel {
    static constexpr json::Tag tag{"a", "travel"};
    Tile tile;

    bool operator==(const Travel&) const = default;
    static void describe(auto& self, auto& field) { field("tile", self.tile); }
};

struct Stake {
    static constexpr json::Tag tag{"a", "stake"};
    Coins coins;

    bool operator==(const Stake&) const = default;
    static void describe(auto& self, auto& field) { field("coins", self.coins); }
};

/// Pays to leave the Island.
struct Ferry {
    static constexpr json::Tag tag{"a", "ferry"};

    bool operator==(const Ferry&) const = default;
};

/// The escape card or the waiver. A ward works by itself.
struct Use {
    static constexpr json::Tag tag{"a", "use"};
    Card card = Card::escape;

    bool operator==(const Use&) const = default;
    static void describe(auto& self, auto& field) { field("card", self.card); }
};

struct Attack {
    static constexpr json::Tag tag{"a", "attack"};
    Tile tile;

    bool operator==(const Attack&) const = default;
    static void describe(auto& self, auto& field) { field("tile", self.tile); }
};

struct Sell {
    static constexpr json::Tag tag{"a", "sell"};
    Tile tile;

    bool operator==(const Sell&) const = default;
    static void describe(auto& self, auto& field) { field("tile", self.tile); }
};

/// Gives your partner what they lack, or all that you have.
struct Cover {
    static constexpr json::Tag tag{"a", "cover"};

    bool operator==(const Cover&) const = default;
};

/// Declines whatever is offered.
struct Pass {
    static constexpr json::Tag tag{"a", "pass"};

    bool operator==(const Pass&) const = default;
};

using Action = std::variant<Roll, Build, TakeOver, Raise, Host, Travel, Stake, Ferry, Use, Attack, Sell, Cover, Pass>;

enum class Refusal : std::uint8_t {
    not_your_turn,
    not_now,
    too_poor,
    needs_lap,
    cannot_build,
    not_yours,
    no_card,
    already_there,
    bad_stake,
    no_target
};
constexpr auto names_of(Refusal) {
    return names("not_your_turn", "not_now", "too_poor", "needs_lap", "cannot_build", "not_yours", "no_card",
                 "already_there", "bad_stake", "no_target");
}

}  // namespace hanpan::marble
