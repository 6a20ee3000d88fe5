#pragma once

#include <functional>
#include <string_view>

#include "app/screens/app.hpp"

namespace hanpan::screens {

/// A first game of about two minutes, with a guide. It ends with the offer of a real one, or for a player who has
/// a table waiting, with `back_to_table`.
std::unique_ptr<Screen> guided_screen(App& app, std::string_view game, std::function<void()> back_to_table = {});

}  // namespace hanpan::screens
