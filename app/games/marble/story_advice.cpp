#include "app/games/marble/story_advice.hpp"

#include <cmath>

#include "app/games/marble/story.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {
namespace {

/// A toll that the coach names may take one more step than its move: buying or building where the move ends.
bool takes_building(const State& view, const Advice& advice) {
    const bool may_go_on =
        std::holds_alternative<TakeOver>(advice.action) || std::holds_alternative<Travel>(advice.action);
    const Reason& reason = advice.reason;
    if (!may_go_on || (reason.motive != Motive::charges && reason.motive != Motive::secures)) return false;
    State after = view;
    SeededDice unused(0);
    Events unheard;
    Marble::apply(after, view.asked(), advice.action, unused, unheard);
    return after.estates.owner(reason.subject) != view.asked() ||
           toll(after, reason.subject).count() != std::lround(reason.figure);
}

}  // namespace

std::string hint(const text::Voice& voice, const State& view, const Advice& advice) {
    const Reason& reason = advice.reason;
    return Story::choice(voice, view, advice.action) + ": " +
           voice.say.word("marble.advice", takes_building(view, advice) ? "charges_later" : name_of(reason.motive),
                          {{"n", std::lround(reason.figure)},
                           {"instead", std::lround(reason.instead)},
                           {"subject", title(voice.say, reason.subject)},
                           {"who", voice.name(reason.rival)},
                           {"chance", std::lround(advice.chance * 100)}});
}

}  // namespace hanpan::marble
