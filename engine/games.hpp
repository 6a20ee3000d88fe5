#pragma once

#include <span>
#include <string_view>

#include "engine/core/rules.hpp"

namespace hanpan {

/// Every game, in the order of the home screen.
std::span<const Rules* const> all_games();

/// Null if there is no such game. Letter case and surrounding spaces do not matter.
const Rules* find_game(std::string_view id);

/// False if there is no such game.
bool is_real_time(std::string_view id);

/// Throws BadSetup, naming the games that there are.
const Rules& game_named(std::string_view id);

}  // namespace hanpan
