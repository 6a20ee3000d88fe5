#include "app/games/marble/story_rules.hpp"

#include "engine/marble/board.hpp"
#include "engine/marble/marble.hpp"

namespace hanpan::marble {

std::vector<text::Chapter> rules_in_words(const text::Catalogue& say) {
    return text::chapters(say, "marble", {"aim", "build", "toll", "win", "tiles"},
                          {{"wage", board().wage}, {"doubles", doubles_to_island}, {"late", board().late_start_bonus}});
}

}  // namespace hanpan::marble
