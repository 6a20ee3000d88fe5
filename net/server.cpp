#include "net/server.hpp"

#include "net/host.hpp"
#include "net/resume.hpp"
#include "net/save/saved_game.hpp"
#include "platform/platform.hpp"

namespace hanpan::net {
namespace {

/// Returns whether the file held an unfinished game of a server's.
bool bring_back(const std::filesystem::path& file, Hall& hall) {
    try {
        if (LineFile::is_held(file)) return false;
        const Summary summary = Summary::of(file);
        if (summary.heading.keeper != Heading::kept_by_server || summary.last.outcome) return false;
        hall.tidy(hall.restore(checkpoint_of(SavedGame::open_ends(file))));
        return true;
    } catch (const BadSave&) {
        return false;
    } catch (const BadSetup&) {
        return false;
    }
}

void bring_back_tables(const Archive& archive, Hall& hall, const Limits& limits) {
    const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::weeks(1);
    int tables = 0;
    for (const Archive::Entry& entry : archive.games()) {
        if (entry.played < long_ago || tables == limits.tables) break;
        if (entry.file.stem().string().ends_with(Heading::kept_by_server) && bring_back(entry.file, hall)) ++tables;
    }
}

}  // namespace

struct Server::Parts {
    Parts(const Limits& limits, Archive kept_in)
        : archive(std::move(kept_in)), host(loop, limits, {archive, std::string(Heading::kept_by_server)}) {}

    Archive archive;
    Loop loop;
    Host host;
};

Server::Server(const Listen& listen, const Limits& limits, Archive archive)
    : parts_(std::make_unique<Parts>(limits, std::move(archive))) {
    platform::allow_many_sockets();
    parts_->host.listen(listen);
    parts_->host.house.reach = Reach::server;
    parts_->host.light_beacon();
    bring_back_tables(parts_->archive, parts_->host.hall, limits);
    parts_->loop.start();
}

Server::~Server() {
    parts_->loop.stop([this] { parts_->host.reception.say_goodbye(); });
}

std::uint16_t Server::port() const {
    return parts_->host.port();
}

}  // namespace hanpan::net
