#include "app/games/town/story_advice.hpp"

#include <fmt/format.h>

#include <cmath>

#include "app/games/town/story.hpp"

namespace hanpan::town {
namespace {

std::string to_a_tenth(double number) {
    const long tenths = std::lround(number * 10);
    return fmt::format("{}{}.{}", tenths < 0 ? "−" : "", std::abs(tenths) / 10, std::abs(tenths) % 10);
}

}  // namespace

std::string hint(const text::Voice& voice, const State&, const Advice& advice) {
    const Reason& reason = advice.reason;
    const std::string subject = std::visit([&](auto ware) { return title(voice.say, ware); }, reason.subject);
    return label(voice, advice.action) + ": " +
           voice.say.word("town.advice", reason.motive,
                          {{"n", std::lround(reason.figure)},
                           {"about", to_a_tenth(reason.figure)},
                           {"instead", to_a_tenth(reason.instead)},
                           {"subject", subject},
                           {"who", voice.name(reason.rival)},
                           {"chance", std::lround(advice.chance * 100)}});
}

}  // namespace hanpan::town
