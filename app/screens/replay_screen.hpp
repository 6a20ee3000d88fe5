#pragma once

#include <functional>

#include "app/screens/app.hpp"
#include "net/save/saved_game.hpp"

namespace hanpan::screens {

/// A saved game at the same table as a live one, above a bar to play, step and scrub through it.
std::unique_ptr<Screen> replay_screen(App& app, net::SavedGame game, std::function<void()> go_back);

}  // namespace hanpan::screens
