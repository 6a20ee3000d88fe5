#pragma once

#include "app/screens/app.hpp"

namespace hanpan::screens {

/// The tables on the network, as they come and go, and a field for a code or an address. A `fault` is why what was
/// last typed there led nowhere.
std::unique_ptr<Screen> join_screen(App& app, std::string fault = {});

}  // namespace hanpan::screens
