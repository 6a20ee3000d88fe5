#pragma once

#include <optional>
#include <string_view>

#include "app/ui/ui.hpp"
#include "engine/town/state.hpp"

namespace hanpan::town {

/// What one total would bring one player.
struct Takings {
    Coins own_throw;     ///< To the coin, with purses as they are, less what red cards would take.
    Coins rivals_throw;  ///< What their cards would claim, whether or not the rival could pay.

    bool operator==(const Takings&) const = default;
};

Takings takings_of(const State& state, Seat seat, int total);

/// A gain stands on the line at `base`, and a loss hangs from it.
ui::Rect bar_of(Coins coins, ui::Rect column, float base, float per_coin);

/// What each throw would pay: one row for the player's own throw, and one for a rival's.
struct Chart {
    const State& state;
    const State& planned;  ///< With what the player is thinking of getting. What that changes is drawn in green.
    Seat seat;
    std::optional<int> thrown;

    void draw(ui::Ui& ui, ui::Rect box, std::string_view heading) const;
};

}  // namespace hanpan::town
