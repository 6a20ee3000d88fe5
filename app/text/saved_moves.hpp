#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "engine/review/scribe.hpp"
#include "net/save/saved_game.hpp"

/// A review takes the moves that this run of the program did not see from this computer's saved game.
namespace hanpan::text {

/// Asked before each saved move.
using GivesUp = std::function<bool()>;

void write_saved(Scribe& scribe, const net::SavedGame& game, std::int64_t before_version, const GivesUp& gives_up = {});
/// The next state of a live match. Moves that were missed before it are looked for in `saved`.
void write_live(Scribe& scribe, const net::Snapshot& state, const std::filesystem::path& saved,
                const GivesUp& gives_up = {});

/// Where this computer saves the match that it is at.
std::filesystem::path saved_copy(const std::filesystem::path& archive, const net::Welcome& welcome);
std::optional<net::SavedGame> open_if_sound(const std::filesystem::path& file);

}  // namespace hanpan::text
