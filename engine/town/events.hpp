#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "engine/core/throw.hpp"
#include "engine/town/actions.hpp"

namespace hanpan::town {

struct Threw : Rolled {
    bool again = false;  ///< With the Tower.

    bool operator==(const Threw&) const = default;
    static void describe(auto& self, auto& field) {
        Rolled::describe(self, field);
        field("again", self.again, json::if_set());
    }
};

/// The one throw that all Trawlers collect on.
struct Trawled : Rolled {
    static constexpr json::Tag tag{"e", "trawl"};
};

/// What an event that is some seat's doing derives from.
struct Deed {
    Seat seat;

    bool operator==(const Deed&) const = default;
    static void describe(auto& self, auto& field) { field("seat", self.seat); }
};

struct Added : Deed {
    static constexpr json::Tag tag{"e", "add"};
    int total = 0;

    bool operator==(const Added&) const = default;
    static void describe(auto& self, auto& field) {
        Deed::describe(self, field);
        field("total", self.total, json::within(0, highest_total));
    }
};

enum class Why : std::uint8_t { card, buy, build, airfield, relief };
constexpr auto names_of(Why) {
    return names("card", "buy", "build", "airfield", "relief");
}

/// What a card asks for: `copies` × `counted` × `each`.
struct Claim {
    Card card{};
    int copies = 1;
    int counted = 1;
    Coins each;

    Coins sum() const { return each * copies * counted; }

    bool operator==(const Claim&) const = default;
    static void describe(auto& self, auto& field) {
        field("card", self.card);
        field("copies", self.copies);
        field("counted", self.counted);
        field("each", self.each);
    }
};

struct Paid : Payment {
    Why why = Why::card;
    std::optional<Claim> claim;  ///< If it was for a card.

    bool operator==(const Paid&) const = default;
    static void describe(auto& self, auto& field) {
        Payment::describe(self, field);
        field("why", self.why);
        field("claim", self.claim, json::if_set());
    }
};

/// The part of a card's claim that the payer did not have.
struct Forgiven {
    static constexpr json::Tag tag{"e", "forgive"};
    Seat from;
    Seat to;
    Coins unpaid;
    Card card{};

    bool operator==(const Forgiven&) const = default;
    static void describe(auto& self, auto& field) {
        field("from", self.from);
        field("to", self.to);
        field("unpaid", self.unpaid);
        field("card", self.card);
    }
};

struct Swapped : Deed {
    static constexpr json::Tag tag{"e", "swap"};
    Swap swap;

    bool operator==(const Swapped&) const = default;
    static void describe(auto& self, auto& field) {
        Deed::describe(self, field);
        Swap::describe(self.swap, field);
    }
};

struct Declined : Deed {
    static constexpr json::Tag tag{"e", "decline"};
};

struct Bought : Deed {
    static constexpr json::Tag tag{"e", "buy"};
    Card card{};

    bool operator==(const Bought&) const = default;
    static void describe(auto& self, auto& field) {
        Deed::describe(self, field);
        field("card", self.card);
    }
};

struct Built : Deed {
    static constexpr json::Tag tag{"e", "build"};
    Landmark landmark{};

    bool operator==(const Built&) const = default;
    static void describe(auto& self, auto& field) {
        Deed::describe(self, field);
        field("landmark", self.landmark);
    }
};

struct Passed : Deed {
    static constexpr json::Tag tag{"e", "pass"};
};

/// The Fair gave another turn.
struct WentAgain : Deed {
    static constexpr json::Tag tag{"e", "again"};
};

/// A card was drawn into the market and began a pile.
struct Stocked {
    static constexpr json::Tag tag{"e", "stock"};
    Card card{};

    bool operator==(const Stocked&) const = default;
    static void describe(auto& self, auto& field) { field("card", self.card); }
};

using Event =
    std::variant<Threw, Trawled, Added, Paid, Forgiven, Swapped, Declined, Bought, Built, Passed, WentAgain, Stocked>;
using Events = std::vector<Event>;

}  // namespace hanpan::town
