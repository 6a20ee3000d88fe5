#pragma once

#include "app/games/game_view.hpp"

namespace hanpan::dodge {

std::unique_ptr<games::GameView> make_view(games::Table& table);

}  // namespace hanpan::dodge
