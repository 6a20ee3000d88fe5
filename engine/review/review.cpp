#include "engine/review/review.hpp"

#include <algorithm>

namespace hanpan {
namespace {

constexpr std::size_t most_turning_points = 3;
constexpr std::size_t most_moves_in_a_swing = 5;
/// What each further move must add to a swing, so that a gentle drift is no turning point.
constexpr float least_slope = 0.06F;
/// One side's gain is the others' loss, and is told as a gain unless the loss is plainly greater.
constexpr float preference_for_gains = 0.02F;

float sum_of(const Chances& chances, const Side& side) {
    float sum = 0;
    for (const Seat seat : side) sum += chances[seat];
    return sum;
}

float gain_at(const std::vector<Moment>& moments, std::size_t place, const Side& side) {
    return moments[place].chance_of(side) - moments[place - 1].chance_of(side);
}

float steepness(const std::vector<Moment>& moments, const TurningPoint& point) {
    const float change = moments[point.last].chance_of(point.side) - moments[point.first - 1].chance_of(point.side);
    return std::max(change, -change - preference_for_gains) -
           least_slope * static_cast<float>(point.last - point.first);
}

/// For one of these sides, among the moves that are free. It ends on one that has something to tell.
std::optional<TurningPoint> steepest(const std::vector<Moment>& moments, std::span<const Side> sides,
                                     const std::vector<bool>& is_free) {
    std::optional<TurningPoint> best;
    for (std::size_t first = 1; first < moments.size(); ++first) {
        const std::size_t end = std::min(moments.size(), first + most_moves_in_a_swing);
        for (std::size_t last = first; last < end && is_free[last]; ++last) {
            if (moments[last].events == "[]") continue;
            for (const Side& side : sides) {
                const TurningPoint point{first, last, side};
                if (!best || steepness(moments, point) >= steepness(moments, *best)) best = point;
            }
        }
    }
    return best;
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

std::vector<TurningPoint> Review::turning_points() const {
    if (moments.empty()) return {};
    std::vector<bool> is_free;
    is_free.reserve(moments.size());
    for (const Moment& moment : moments) is_free.push_back(moment.expected.has_value());
    std::vector<TurningPoint> points;
    while (points.size() < most_turning_points) {
        // A winner who rose by small steps would otherwise be missing from the story of their own win.
        const Side& leader =
            *std::ranges::max_element(sides, {}, [&](const Side& side) { return moments.back().chance_of(side); });
        const bool is_leaders = points.size() + 1 == most_turning_points && sides.size() > 2 &&
                                std::ranges::count(points, leader, &TurningPoint::side) == 0;
        const std::optional<TurningPoint> point =
            steepest(moments, is_leaders ? std::span(&leader, 1) : std::span(sides), is_free);
        if (!point) break;
        points.push_back(*point);
        for (const Moment& moment : moves_of(*point)) is_free[&moment - moments.data()] = false;
    }
    std::ranges::sort(points, {}, &TurningPoint::first);
    return points;
}

std::span<const Moment> Review::moves_of(const TurningPoint& point) const {
    return {&episode(point.first).front(), &episode(point.last).back() + 1};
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
