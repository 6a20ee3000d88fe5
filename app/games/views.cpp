#include <map>

#include "app/games/dodge/teaching.hpp"
#include "app/games/dodge/view.hpp"
#include "app/games/football/teaching.hpp"
#include "app/games/football/view.hpp"
#include "app/games/game_view.hpp"
#include "app/games/marble/teaching.hpp"
#include "app/games/marble/view.hpp"
#include "app/games/town/teaching.hpp"
#include "app/games/town/view.hpp"

namespace hanpan::games {
namespace {

struct Shown {
    MakeView make_view;
    Teaching teaching;
};

const std::map<std::string_view, Shown>& shown_games() {
    static const std::map<std::string_view, Shown> games{
        {"football", {football::make_view, {football::rules_pages, football::make_lesson}}},
        {"town", {town::make_view, {town::rules_pages, town::make_lesson}}},
        {"marble", {marble::make_view, {marble::rules_pages, marble::make_lesson}}},
        {"dodge", {dodge::make_view, {dodge::rules_pages, dodge::make_lesson}}},
    };
    return games;
}

}  // namespace

MakeView view_of(std::string_view game) {
    const auto found = shown_games().find(game);
    return found == shown_games().end() ? nullptr : found->second.make_view;
}

const Teaching& teaching_of(std::string_view game) {
    return shown_games().at(game).teaching;
}

}  // namespace hanpan::games
