#include "engine/review/review.hpp"

#include <algorithm>

namespace hanpan {
namespace {

constexpr std::size_t most_turning_points = 3;

float sum_of(const Chances& chances, const Side& side) {
    float sum = 0;
    for (const Seat seat : side) sum += chances[seat];
    return sum;
}

float gain_at(const std::vector<Moment>& moments, std::size_t place, const Side& side) {
    return moments[place].chance_of(side) - moments[place - 1].chance_of(side);
}

}  // namespace

float Moment::chance_of(const Side& side) const {
    return sum_of(chances, side);
}

std::span<const Moment> Review::until(std::int64_t version) const {
    return {moments.begin(), std::ranges::upper_bound(moments, version, {}, &Moment::version)};
}

Account Review::account(const Side& side) const {
    Account account;
    for (std::size_t place = 1; place < moments.size(); ++place) {
        const Moment& moment = moments[place];
        if (!moment.expected) {
            account.unseen += gain_at(moments, place, side);
            continue;
        }
        const float expected = sum_of(*moment.expected, side);
        account.choices += expected - moments[place - 1].chance_of(side);
        account.luck += moment.chance_of(side) - expected;
    }
    return account;
}

std::vector<std::size_t> Review::turning_points() const {
    std::vector<std::size_t> places;
    for (std::size_t place = 1; place < moments.size(); ++place) {
        if (moments[place].expected && moments[place].events != "[]") places.push_back(place);
    }
    const auto swing = [this](std::size_t place) { return gain_at(moments, place, gainer(place)); };
    std::ranges::sort(places, std::greater{}, [&](std::size_t place) { return std::pair(swing(place), place); });
    places.resize(std::min(places.size(), most_turning_points));
    std::ranges::sort(places);
    return places;
}

const Side& Review::gainer(std::size_t place) const {
    return *std::ranges::max_element(sides, {}, [&](const Side& side) { return gain_at(moments, place, side); });
}

std::int64_t Review::unseen_moves() const {
    std::int64_t unseen = 0;
    std::int64_t version = 0;
    for (const Moment& moment : moments) {
        if (!moment.expected) unseen += moment.version - version;
        version = moment.version;
    }
    return unseen;
}

}  // namespace hanpan
