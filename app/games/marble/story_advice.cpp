#include "app/games/marble/story_advice.hpp"

#include <cmath>

#include "app/games/marble/story.hpp"

namespace hanpan::marble {

std::string hint(const text::Voice& voice, const State& view, const Advice& advice) {
    const Reason& reason = advice.reason;
    return Story::choice(voice, view, advice.action) + ": " +
           voice.say.word("marble.advice", reason.motive,
                          {{"n", std::lround(reason.figure)},
                           {"instead", std::lround(reason.instead)},
                           {"subject", title(voice.say, reason.subject)},
                           {"who", voice.name(reason.rival)},
                           {"chance", std::lround(advice.chance * 100)}});
}

}  // namespace hanpan::marble
