#pragma once

#include <algorithm>
#include <array>
#include <list>

#include "net/save/archive.hpp"
#include "net/save/saved_game.hpp"
#include "tests/net/player.hpp"
#include "tests/scratch_folder.hpp"

namespace hanpan::net::test {

inline const Limits lively{.beat = 200ms, .beats_to_hello = 150, .silent_beats = 150, .time_to_join = patience};

inline SavedGame saved_in(const ScratchFolder& home) {
    return SavedGame::open(Archive(home.path).games().at(0).file);
}

inline Resume resume_from(const ScratchFolder& home) {
    return Resume::of(saved_in(home), home.path, on_loopback);
}

/// A game in progress, with each seat at a computer and in a home of its own.
struct Party {
    std::array<ScratchFolder, 4> homes;
    std::list<Player> computers;
    std::vector<Player*> players;

    Party(const std::string& game, int seats) {
        TablePlan plan = plan_for(game, "h" + std::string(seats - 1, 'o'));
        plan.archive = homes[0].path;
        plan.set_option("stand_in=never");
        players.push_back(&computers.emplace_back(plan, lively));
        for (int seat = 1; seat < seats; ++seat) {
            const Visit visit{.where = players[0]->address(), .name = "Jun", .archive = homes[seat].path};
            Player& guest = computers.emplace_back(visit, lively);
            guest.next<Roster>();
            guest.until([&] { return guest.roster.record.computers.back().votes; });
            players.push_back(&guest);
        }
        start(*players[0], {players.begin() + 1, players.end()});
    }

    Player& operator[](int seat) { return *players[seat]; }

    void move() {
        const std::int64_t version = players[0]->snapshot.version;
        (*std::ranges::find_if(players, [](Player* one) { return !one->snapshot.offers.empty(); }))->act();
        for (Player* player : players) player->until([&] { return player->snapshot.version > version; });
    }
};

inline void until_version(Player& player, std::int64_t version) {
    player.until([&] { return player.snapshot.version >= version; });
}

}  // namespace hanpan::net::test
