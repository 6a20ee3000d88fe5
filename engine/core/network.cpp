#include "engine/core/network.hpp"

#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <numeric>
#include <stdexcept>

#include "engine/core/lanes.hpp"
#include "engine/core/layers.hpp"
#include "engine/core/reading.hpp"

namespace hanpan {
namespace {

Network::Wide first_layer(const Network& network, const Features& features, Style style) {
    if (features.count() != network.by_feature.size())
        throw std::logic_error("the features have changed: run bots-train");
    using Sums = std::array<Lanes, Network::Wide{}.size() / lanes>;
    auto sums = std::bit_cast<Sums>(network.by_style[static_cast<std::size_t>(style)]);
    for (const auto [place, value] : features.entries()) {
#pragma GCC unroll 16
        for (std::size_t i = 0; i < sums.size(); ++i) {
            Lanes weights;
            std::memcpy(&weights, &network.by_feature[place][i * lanes], sizeof weights);
            sums[i] += weights * value;
        }
    }
    auto units = std::bit_cast<Network::Wide>(sums);
    rectify(units);
    return units;
}

Network::Narrow mixed(const Network::Narrow& bias, const Network::Mixer& weights, const Network::Wide& units) {
    Network::Narrow sums = bias;
    for (std::size_t unit = 0; unit < units.size(); ++unit) add_scaled(sums, weights[unit], units[unit]);
    return sums;
}

}  // namespace

Network Network::read(std::string_view name) {
    return read_rules_data<Network>(name);
}

Network::Judgement Network::judge(const Picture& picture, const Styles& styles) const {
    Judgement judged;  // NOLINT(cppcoreguidelines-pro-type-member-init): only the picture's sides are filled in
    const auto sides = std::span(judged.sides).first(picture.sides().size());
    judged.average = {};
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const auto& [seats, features] = picture.sides()[i];
        sides[i].first = first_layer(*this, features, styles[seats[0].index()]);
        add_scaled(judged.average, sides[i].first, 1.F / sides.size());
    }

    const Narrow shared = mixed(second_bias, from_average, judged.average);
    double best = std::numeric_limits<double>::lowest();
    for (auto& side : sides) {
        side.second = mixed(shared, from_own, side.first);
        rectify(side.second);
        side.chance = std::inner_product(side.second.begin(), side.second.end(), output.begin(), 0.F);
        best = std::max(best, side.chance);
    }

    // Only the end of the game is certain, however odd a position is.
    constexpr double furthest_behind = -25;
    double total = 0;
    for (auto& side : sides) total += side.chance = std::exp(std::max(side.chance - best, furthest_behind));
    for (auto& side : sides) side.chance /= total;
    return judged;
}

Chances Network::chances(const Picture& picture, const Styles& styles) const {
    const Judgement judged = judge(picture, styles);
    Chances shares;
    shares.resize(picture.seats());
    for (std::size_t i = 0; i < picture.sides().size(); ++i) {
        const Seats& seats = picture.sides()[i].seats;
        for (const Seat seat : seats) shares[seat] = judged.sides[i].chance / seats.size();
    }
    return shares;
}

double Network::prospect_of(Seat seat, const Picture& picture) const {
    const auto sides = picture.sides();
    const auto own = std::ranges::find_if(sides, [&](const Picture::Side& side) { return side.seats.contains(seat); });
    if (own == sides.end()) return 0;
    Styles styles;
    styles.fill(Style::ordinary);
    for (const Seat member : own->seats) styles[member.index()] = Style::keen;
    return judge(picture, styles).sides[own - sides.begin()].chance;
}

}  // namespace hanpan
