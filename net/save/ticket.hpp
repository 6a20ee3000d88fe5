#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "net/save/archive.hpp"
#include "net/save/line_file.hpp"
#include "net/update.hpp"
#include "net/wire/destination.hpp"

namespace hanpan::net {

/// What it takes to get seats back.
struct KeptSeats : Welcome {
    std::optional<Destination> server;  ///< Where the table is, with the fingerprint, if that is on a server.
};

/// Keeps this computer's `welcome`, with its token, while a match is being played, so that a program that is started
/// again can take its seat back. It is apart from the saved game, which people share, and only its owner can read it.
class Ticket {
public:
    explicit Ticket(Archive& archive) : archive_(archive) {}

    void keep(const Welcome& welcome, const std::optional<Destination>& server);
    /// There is no seat to go back to.
    void discard();

private:
    Archive& archive_;
    std::filesystem::path path_;
    std::optional<LineFile> file_;
    std::string line_;
};

/// What is in a ticket's file, unless that is missing, broken, or held by a program that is still at its table.
std::optional<KeptSeats> read_ticket(const std::filesystem::path& file);

/// Of the copy of that match that is kept by the computer so welcomed.
Heading heading_of(const Welcome& welcome);

}  // namespace hanpan::net
