#include <map>

#include "app/games/dodge/story.hpp"
#include "app/games/dodge/story_rules.hpp"
#include "app/games/football/story.hpp"
#include "app/games/football/story_almanac.hpp"
#include "app/games/football/story_rules.hpp"
#include "app/games/marble/story.hpp"
#include "app/games/marble/story_almanac.hpp"
#include "app/games/marble/story_rules.hpp"
#include "app/games/town/story.hpp"
#include "app/games/town/story_almanac.hpp"
#include "app/games/town/story_rules.hpp"
#include "app/text/storyteller.hpp"

namespace hanpan::text {

const Storyteller& storyteller_of(std::string_view game) {
    static const std::map<std::string_view, const Storyteller*> storytellers{
        {"football", &football::storyteller()},
        {"town", &town::storyteller()},
        {"marble", &marble::storyteller()},
        {"dodge", &dodge::storyteller()},
    };
    return *storytellers.at(game);
}

std::vector<Chapter> rules_of(std::string_view game, const Catalogue& say) {
    static const std::map<std::string_view, std::vector<Chapter> (*)(const Catalogue&)> rules{
        {"football", football::rules_in_words},
        {"town", town::rules_in_words},
        {"marble", marble::rules_in_words},
        {"dodge", dodge::rules_in_words},
    };
    return rules.at(game)(say);
}

const Almanac* almanac_of(std::string_view game) {
    static const std::map<std::string_view, const Almanac*> almanacs{
        {"football", &football::almanac()},
        {"town", &town::almanac()},
        {"marble", &marble::almanac()},
    };
    const auto found = almanacs.find(game);
    return found == almanacs.end() ? nullptr : found->second;
}

}  // namespace hanpan::text
