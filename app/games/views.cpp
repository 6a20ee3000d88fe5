#include <map>

#include "app/games/dodge/view.hpp"
#include "app/games/football/view.hpp"
#include "app/games/game_view.hpp"
#include "app/games/marble/view.hpp"
#include "app/games/town/view.hpp"

namespace hanpan::games {

MakeView view_of(std::string_view game) {
    static const std::map<std::string_view, MakeView> views{
        {"football", &football::make_view},
        {"town", town::make_view},
        {"marble", &marble::make_view},
        {"dodge", &dodge::make_view},
    };
    const auto found = views.find(game);
    return found == views.end() ? nullptr : found->second;
}

}  // namespace hanpan::games
