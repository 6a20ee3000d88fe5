#pragma once

#include <optional>
#include <string_view>

#include "app/games/town/story_takings.hpp"
#include "app/ui/ui.hpp"
#include "engine/town/state.hpp"

namespace hanpan::town {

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
