#pragma once

#include <string>
#include <string_view>

#include "app/text/catalogue.hpp"

/// The player's name, which the terminal shares with the window through the settings. Trouble with their file is told
/// on stderr, and stops nothing.
namespace hanpan::cli {

/// The one that was chosen, or else the login name.
std::string own_name(const text::Catalogue& say);

/// Returns whether it was saved.
bool keep_own_name(const text::Catalogue& say, std::string_view name);

}  // namespace hanpan::cli
