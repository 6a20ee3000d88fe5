#pragma once

#include "app/cli/style.hpp"
#include "net/save/saved_game.hpp"

namespace hanpan::cli {

/// Throws with the file's name and why it is refused, in the player's language.
net::SavedGame open_saved(const std::filesystem::path& file, Style style);

}  // namespace hanpan::cli
