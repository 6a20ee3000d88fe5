#pragma once

#include <vector>

#include "app/cli/commands.hpp"
#include "app/cli/flags.hpp"

namespace hanpan::cli {

/// Beside --port and --bind.
std::vector<Flag> serve_flags();
/// Throws BadSetup.
Serve read_serve(const Given& given, const net::Listen& listen);

}  // namespace hanpan::cli
