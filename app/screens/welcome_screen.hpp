#pragma once

#include "app/screens/app.hpp"

namespace hanpan::screens {

/// The first run's one question: a name. Then home.
std::unique_ptr<Screen> welcome_screen(App& app);

}  // namespace hanpan::screens
