#include "app/games/dodge/story_rules.hpp"

#include "engine/dodge/dodge.hpp"
#include "engine/dodge/patterns.hpp"

namespace hanpan::dodge {

std::vector<text::Chapter> rules_in_words(const text::Catalogue& say) {
    return text::chapters(say, "dodge", {"aim", "volleys", "items", "waves"},
                          {{"wave", wave_time / ticks_per_second},
                           {"item", item_time / ticks_per_second},
                           {"revive", revive_wait / ticks_per_second},
                           {"boss", boss_wave}});
}

}  // namespace hanpan::dodge
