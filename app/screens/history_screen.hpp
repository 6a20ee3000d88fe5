#pragma once

#include "app/screens/app.hpp"

namespace hanpan::screens {

/// Every saved game, the latest first, to watch again or to continue.
std::unique_ptr<Screen> history_screen(App& app, int page = 0);

}  // namespace hanpan::screens
