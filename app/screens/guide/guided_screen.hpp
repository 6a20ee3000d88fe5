#pragma once

#include <string_view>

#include "app/screens/app.hpp"

namespace hanpan::screens {

/// A first game of about two minutes, with a guide. It ends with the offer of a real one.
std::unique_ptr<Screen> guided_screen(App& app, std::string_view game);

}  // namespace hanpan::screens
