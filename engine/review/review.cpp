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
    std::vector<std::size_t> greatest;
    for (const std::size_t place : places) {
        const auto shares_episode = [&](std::size_t other) { return episode(other).data() == episode(place).data(); };
        if (std::ranges::none_of(greatest, shares_episode)) greatest.push_back(place);
        if (greatest.size() == most_turning_points) break;
    }
    std::ranges::sort(greatest);
    return greatest;
}

std::span<const Moment> Review::episode(std::size_t place) const {
    const auto carries_on = [this](std::size_t at) {
        return at > 0 && at < moments.size() && moments[at - 1].is_mid_throw && moments[at].expected;
    };
    std::size_t first = place;
    while (carries_on(first)) --first;
    std::size_t end = place + 1;
    while (carries_on(end)) ++end;
    return std::span(moments).subspan(first, end - first);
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
