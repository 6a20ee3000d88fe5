#include "app/text/turning_point.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace hanpan::text {
namespace {

enum class Told { not_at_all, headline, whole };

std::vector<Line> abridged(const std::vector<Line>& lines, const std::vector<Told>& told) {
    std::vector<Line> kept;
    for (std::size_t place = 0; place < lines.size(); ++place) {
        if (told[place] != Told::not_at_all) kept.push_back(lines[place]);
        if (told[place] == Told::headline) kept.back().detail.clear();
    }
    return kept;
}

}  // namespace

std::vector<Line> tell_turning_point(const Voice& voice, const Storyteller& storyteller,
                                     std::span<const Moment> episode, const Fits& fits) {
    std::vector<Line> lines;
    std::vector<std::size_t> causes;  // For each line, the place of the first line of its throw.
    std::size_t cause = 0;
    for (const Moment& moment : episode) {
        for (const json::Value& event : json::Value::parse(moment.events).items()) {
            std::optional<Line> line = storyteller.tell(voice, event);
            // Such as a warning for each of two ways to win.
            const bool repeats = line && lines.size() > cause && lines.back().seat == line->seat &&
                                 lines.back().headline == line->headline;
            if (!line || repeats) continue;
            lines.push_back(*std::move(line));
            causes.push_back(cause);
        }
        if (moment.is_mid_throw) continue;
        if (lines.size() == cause + 1 && !lines.back().if_idle.empty()) lines.back().detail = lines.back().if_idle;
        cause = lines.size();
    }
    if (lines.empty()) return lines;

    std::vector<std::size_t> heaviest(lines.size());
    std::iota(heaviest.begin(), heaviest.end(), 0);
    std::ranges::sort(heaviest, {}, [&](std::size_t place) { return std::pair(-lines[place].weight, place); });

    std::vector<Told> told(lines.size(), Told::not_at_all);
    // Without its cause, a line would seem to follow from another throw.
    const auto try_to_tell = [&](std::size_t place, Told more, bool needs_cause = true) {
        std::vector<Told> wider = told;
        wider[place] = std::max(wider[place], more);
        if (needs_cause) wider[causes[place]] = std::max(wider[causes[place]], Told::headline);
        if (fits(abridged(lines, wider))) told = std::move(wider);
    };
    try_to_tell(heaviest[0], Told::whole, false);
    try_to_tell(causes[heaviest[0]], Told::headline);
    for (const Told more : {Told::headline, Told::whole}) {
        for (const std::size_t place : heaviest) try_to_tell(place, more);
    }
    return abridged(lines, told);
}

}  // namespace hanpan::text
