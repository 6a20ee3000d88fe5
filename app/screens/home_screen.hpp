#pragma once

#include "app/screens/app.hpp"

namespace hanpan::screens {

/// The games, and the ways to play them.
std::unique_ptr<Screen> home_screen(App& app);

}  // namespace hanpan::screens
