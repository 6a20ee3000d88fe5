#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "net/checkpoint.hpp"
#include "net/table_plan.hpp"
#include "net/wire/destination.hpp"

namespace hanpan::net {

class SavedGame;

/// A saved game to go on with. If it is still being played on the network, the session takes its seats back there.
/// Otherwise it hosts the game, and friends get their old seats as they come.
struct Resume {
    Checkpoint checkpoint;
    std::string keeper;         ///< The key of the computer that saved it, whose seats are taken.
    std::string token;          ///< Empty for a file from another computer, which can only be hosted.
    std::string name = "Host";  ///< For a keeper that the game does not list, such as a spectator.
    std::optional<Listen> listen;
    std::filesystem::path archive;
    /// Where it was being played, if on a server. It is hosted here only if the server no longer has it.
    std::optional<Destination> server;

    /// Finds the token in `archive`, and listens only if the table did. Throws BadSetup if the game is over.
    static Resume of(const SavedGame& game, const std::filesystem::path& archive, const Listen& listen = {});
};

/// Where a saved game stands. Throws BadSetup if it is over, or has no record of who sat where.
Checkpoint checkpoint_of(const SavedGame& game);

}  // namespace hanpan::net
