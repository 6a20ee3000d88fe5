#include "app/text/turning_point.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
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
    for (const Moment& moment : episode) {
        for (const json::Value& event : json::Value::parse(moment.events).items()) {
            if (auto line = storyteller.tell(voice, event)) lines.push_back(*std::move(line));
        }
    }
    if (lines.empty()) return lines;
    // Such as a warning for each of two ways to win.
    const auto repeats =
        std::ranges::unique(lines, {}, [](const Line& line) { return std::tie(line.seat, line.headline); });
    lines.erase(repeats.begin(), repeats.end());

    std::vector<std::size_t> heaviest(lines.size());
    std::iota(heaviest.begin(), heaviest.end(), 0);
    std::ranges::sort(heaviest, {}, [&](std::size_t place) { return std::pair(-lines[place].weight, place); });

    std::vector<Told> told(lines.size(), Told::not_at_all);
    const auto try_to_tell = [&](std::size_t place, Told more) {
        const Told before = std::exchange(told[place], std::max(told[place], more));
        if (!fits(abridged(lines, told))) told[place] = before;
    };
    try_to_tell(heaviest[0], Told::whole);
    try_to_tell(0, Told::headline);
    for (const Told more : {Told::headline, Told::whole}) {
        for (const std::size_t place : heaviest) try_to_tell(place, more);
    }
    return abridged(lines, told);
}

}  // namespace hanpan::text
