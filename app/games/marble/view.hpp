#pragma once

#include <memory>

#include "app/games/game_view.hpp"

namespace hanpan::marble {

std::unique_ptr<games::GameView> make_view(games::Table& table);

}  // namespace hanpan::marble
