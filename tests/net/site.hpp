#pragma once

#include "net/server.hpp"
#include "tests/net/player.hpp"
#include "tests/scratch_folder.hpp"

namespace hanpan::net::test {

/// Quick to act, and slow to give up on anyone.
inline const Limits brisk{
    .beat = 40ms, .beats_to_hello = 1000, .silent_beats = 1000, .beats_to_return = 1000, .time_to_join = patience};

/// A server with TLS that can be stopped and started again, at the same ports and with the same files.
struct Site {
    explicit Site(const Limits& chosen = brisk, std::string password = {}) : limits(chosen) {
        service.password = std::move(password);
        start();
    }

    void start() {
        server.reset();
        server.emplace(listen, limits, Archive(home.path), service);
        listen.port = server->port();
        invitation = server->invitation();
        service.tls_port = invitation.server.port;
    }

    Visit opening(std::string game, std::string_view seats, const std::filesystem::path& archive = {}) const {
        return {
            .where = invitation.text(), .name = "Minji", .archive = archive, .open = plan_for(std::move(game), seats)};
    }

    std::vector<Archive::Entry> games() const { return Archive(home.path).games(); }

    ScratchFolder home;
    Limits limits;
    Listen listen = on_loopback;
    Service service{.tls_port = 0};
    std::optional<Server> server;
    Invitation invitation;
};

inline std::string line_of(Player& opener) {
    opener.until([&] { return !opener.roster.seats.empty(); });
    return opener->invitation();
}

inline std::string refusal_of(const Visit& visit) {
    return Player(visit, brisk).next<Ended>().code;
}

/// Starts a game against a bot, and closes the program. Returns the line.
inline std::string abandon(const Site& site, const std::filesystem::path& archive = {}) {
    Player player(site.opening("town", "hb", archive), brisk);
    const std::string line = line_of(player);
    start(player);
    return line;
}

}  // namespace hanpan::net::test
