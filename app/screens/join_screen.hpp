#pragma once

#include "app/screens/app.hpp"

namespace hanpan::screens {

/// The tables on the network, as they come and go, and a field for a code or an address.
std::unique_ptr<Screen> join_screen(App& app);

}  // namespace hanpan::screens
