#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/core/coins.hpp"
#include "engine/core/inline_vector.hpp"
#include "engine/core/named.hpp"

/// What is printed on the cards. The figures are in assets/town/cards.json.
namespace hanpan::town {

// clang-format off
enum class Card : std::uint8_t {
    paddy, oysterbar, pasture, bakery, teahouse, flowerfield, cornershop, pinewood, florist, arena, studio, exchange,
    dairy, dumplings, gazette, skiff, joinery, streetcart, customs, quarry, grillhouse, orchard, fruitstall, warehouse,
    trawler
};
// clang-format on
/// In the order of the throws that they act on.
constexpr auto names_of(Card) {
    return names("paddy", "oysterbar", "pasture", "bakery", "teahouse", "flowerfield", "cornershop", "pinewood",
                 "florist", "arena", "studio", "exchange", "dairy", "dumplings", "gazette", "skiff", "joinery",
                 "streetcart", "customs", "quarry", "grillhouse", "orchard", "fruitstall", "warehouse", "trawler");
}

/// Cheapest first.
enum class Landmark : std::uint8_t { pier, station, arcade, fair, tower, airfield };
constexpr auto names_of(Landmark) {
    return names("pier", "station", "arcade", "fair", "tower", "airfield");
}

/// Each deck includes those before it.
enum class Deck : std::uint8_t { base, harbor };
constexpr auto names_of(Deck) {
    return names("base", "harbor");
}

/// Says who pays whom, and on whose throw. Colours act in this order.
enum class Colour : std::uint8_t { red, blue, green, purple };
constexpr auto names_of(Colour) {
    return names("red", "blue", "green", "purple");
}

enum class Kind : std::uint8_t { crop, herd, resource, shop, eatery };
constexpr auto names_of(Kind) {
    return names("crop", "herd", "resource", "shop", "eatery");
}

/// How a card comes by its figure.
enum class Power : std::uint8_t {
    plain,  ///< Its `coins`, times whatever it counts.
    trawl,  ///< The sum of two more dice.
    halve,  ///< Half the purse of a rival who has at least `coins`.
    pick,   ///< Its `coins`, from a rival whom the owner picks.
    swap,   ///< No coins: the owner may swap a card.
};
constexpr auto names_of(Power) {
    return names("plain", "trawl", "halve", "pick", "swap");
}

constexpr int pier_adds = 2;
constexpr int pier_adds_from = 10;
constexpr int highest_total = 14;
constexpr Coins arcade_adds{1};
constexpr Coins airfield_pays{10};

struct CardFace {
    std::array<int, 2> on{};  ///< The lowest and the highest total that it acts on.
    Coins cost;
    Colour colour = Colour::blue;
    Deck deck = Deck::base;
    std::optional<Kind> kind;
    Power power = Power::plain;
    Coins coins;
    EnumSet<Kind> per;              ///< The kinds that it counts: in the payer's town if purple, else in its own.
    std::optional<Card> per_card;   ///< Or the one card that it counts.
    std::optional<Landmark> needs;  ///< Its owner gets nothing without this.

    bool acts_on(int total) const { return on[0] <= total && total <= on[1]; }
    bool counts() const { return !per.empty() || per_card; }
    bool is_purple() const { return colour == Colour::purple; }
    bool gains_from_arcade() const { return kind == Kind::shop || kind == Kind::eatery; }

    bool operator==(const CardFace&) const = default;
    static void describe(auto& self, auto& field) {
        field("on", self.on, json::within(1, highest_total));
        field("cost", self.cost);
        field("colour", self.colour);
        field("deck", self.deck, json::or_default());
        field("kind", self.kind);
        field("power", self.power, json::or_default());
        field("coins", self.coins, json::or_default());
        field("per", self.per, json::or_default());
        field("per_card", self.per_card);
        field("needs", self.needs);
    }
};

struct LandmarkFace {
    Coins cost;
    Deck deck = Deck::base;

    bool operator==(const LandmarkFace&) const = default;
    static void describe(auto& self, auto& field) {
        field("cost", self.cost);
        field("deck", self.deck, json::or_default());
    }
};

/// The faces, and the lists that the rules go through on every move.
struct Box {
    using CardList = InlineVector<Card, count_of<Card>>;

    EnumMap<Card, CardFace> cards;
    EnumMap<Landmark, LandmarkFace> landmarks;
    EnumMap<Deck, CardList> cards_in;
    EnumMap<Deck, InlineVector<Landmark, count_of<Landmark>>> landmarks_in;
    std::array<CardList, highest_total + 1> cards_on;
};

Box read_box();

inline const Box& box() {
    static const Box opened = read_box();
    return opened;
}

inline const CardFace& face_of(Card card) {
    return box().cards[card];
}
inline Coins cost_of(Card card) {
    return face_of(card).cost;
}
inline Coins cost_of(Landmark landmark) {
    return box().landmarks[landmark].cost;
}

inline std::span<const Card> cards_in(Deck deck) {
    return box().cards_in[deck];
}
inline std::span<const Landmark> landmarks_in(Deck deck) {
    return box().landmarks_in[deck];
}

/// The cards that act on a total from 0 to highest_total, in the order of their colours.
inline std::span<const Card> cards_on(int total) {
    return box().cards_on.at(total);
}

}  // namespace hanpan::town
