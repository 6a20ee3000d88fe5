#pragma once

#include <string_view>

#include "app/ui/ui.hpp"
#include "engine/town/state.hpp"

namespace hanpan::town {

/// The key that opens a player's town.
ui::Key key_of(Seat seat);

/// A player at a glance: name, coins, landmarks and, where there is room, buildings.
void draw_plate(ui::Ui& ui, ui::Rect box, const State& state, Seat seat, std::string_view name, bool is_open);

/// Where a plate shows its coins.
ui::Vec2 purse_on(ui::Rect plate);

/// How the game is won, and how far the player has come.
void draw_aim(ui::Ui& ui, ui::Rect row, const Player& player, Deck deck);

}  // namespace hanpan::town
