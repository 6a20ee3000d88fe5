#pragma once

#include <span>
#include <string>

#include "app/cli/flags.hpp"
#include "app/text/catalogue.hpp"

/// What --help prints. A command's sentences are "usage.COMMAND" and "usage.COMMAND.example", and a flag's is
/// "usage.flag.NAME".
namespace hanpan::cli {

std::string usage(const text::Catalogue& say, std::span<const Syntax> commands);
std::string usage(const text::Catalogue& say, const Syntax& command);

}  // namespace hanpan::cli
