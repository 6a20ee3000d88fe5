#include "app/games/football/story_rules.hpp"

#include "engine/football/football.hpp"

namespace hanpan::football {

std::vector<text::Chapter> rules_in_words(const text::Catalogue& say) {
    return text::chapters(say, "football", {"aim", "downs", "fourth", "cards", "dice", "scores"},
                          {{"tries", last_down},
                           {"yards", yards_for_first_down},
                           {"touchdown", points_for[ScoreKind::touchdown]},
                           {"timeouts", timeouts_per_half}});
}

}  // namespace hanpan::football
