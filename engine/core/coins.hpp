#pragma once

#include <optional>

#include "engine/core/amount.hpp"
#include "engine/core/json/description.hpp"
#include "engine/core/seat.hpp"

namespace hanpan {

using Coins = Amount<struct CoinsUnit>;

/// Whose coins they are: a seat's, or else the bank's.
using Purse = std::optional<Seat>;
inline constexpr Purse bank;

/// Coins that really moved. A game's own `pay` event derives from this and adds `why`.
struct Payment {
    static constexpr json::Tag tag{"e", "pay"};
    Purse from;
    Purse to;
    Coins coins;

    bool operator==(const Payment&) const = default;
    static void describe(auto& self, auto& field) {
        field("from", self.from);
        field("to", self.to);
        field("coins", self.coins);
    }
};

}  // namespace hanpan
