#include "engine/games.hpp"

#include <vector>

#include "engine/core/keyword.hpp"
#include "engine/dodge/dodge.hpp"
#include "engine/football/football.hpp"
#include "engine/marble/marble.hpp"
#include "engine/town/town.hpp"

namespace hanpan {

std::span<const Rules* const> all_games() {
    static const std::vector<const Rules*> games{
        &football::rules(),
        &town::rules(),
        &marble::rules(),
        &dodge::rules(),
    };
    return games;
}

const Rules* find_game(std::string_view id) {
    const std::string wanted = tidy_keyword(id);
    for (const Rules* game : all_games()) {
        if (game->info().id == wanted) return game;
    }
    return nullptr;
}

bool is_real_time(std::string_view id) {
    const Rules* game = find_game(id);
    return game != nullptr && game->is_real_time();
}

const Rules& game_named(std::string_view id) {
    if (const Rules* game = find_game(id)) return *game;
    std::string ids;
    for (const Rules* game : all_games()) ids.append(ids.empty() ? "" : ", ").append(game->info().id);
    throw BadSetup("no such game; the games are " + ids);
}

}  // namespace hanpan
