#include "engine/dodge/lookahead.hpp"

#include <bitset>
#include <cmath>
#include <vector>

#include "engine/dodge/bullets.hpp"
#include "engine/dodge/motion.hpp"

namespace hanpan::dodge {
namespace {

constexpr int legs = 14;
constexpr int budget = 300;  ///< Routes that are followed in one thought.
constexpr Length cell = units(16);
constexpr float longest_leg = in_units(straight_step) * leg_time;
// Working bullets out is most of the cost, so later legs share one look and take them to fly straight.
constexpr int exact_legs = 2;
constexpr int legs_per_look = 4;

// What a route costs. Found by trying figures out.
constexpr float comfort = 6;  ///< The room that it likes to keep, in units. Less costs the square of what is lacking.
constexpr float hit_cost = 4000;
constexpr float fading = 0.3F;
constexpr float pull = 0.3F;
constexpr float restlessness = 0.5F;
constexpr float progress = 8;  ///< Taken off for each leg. The more, the sooner a route is good enough.

/// In field units. Only the host's bots steer, so this need not be whole numbers.
struct Vector {
    float x = 0;
    float y = 0;

    Vector operator+(Vector other) const { return {x + other.x, y + other.y}; }
    Vector operator-(Vector other) const { return {x - other.x, y - other.y}; }
    Vector operator*(float times) const { return {x * times, y * times}; }
    float dot(Vector other) const { return x * other.x + y * other.y; }
};

Vector in_units(Point point) {
    return {in_units(point.x), in_units(point.y)};
}

/// A bullet during one leg.
struct Threat {
    Vector from;
    Vector flight;
    float reach = 0;

    /// The square of how near it comes to a ball that starts at `start` and covers `run`.
    float squared_miss(Vector start, Vector run) const {
        const Vector apart = from - start;
        const Vector closing = flight - run;
        const float when = std::clamp(-apart.dot(closing) / (closing.dot(closing) + 1e-6F), 0.F, 1.F);
        const Vector nearest = apart + closing * when;
        return nearest.dot(nearest);
    }

    bool may_trouble(Vector start, float range) const {
        const Vector apart = from + flight * 0.5F - start;
        const float far = range + reach + comfort;
        return std::abs(apart.x) < far + std::abs(flight.x) / 2 && std::abs(apart.y) < far + std::abs(flight.y) / 2;
    }
};

/// The bullets of each leg in turn.
class Future {
public:
    Future(const State& view, Seat seat) : state_(view), seat_(seat), start_(view.tick) {}

    void find_threats(int leg, std::vector<Threat>& threats) {
        thread_local std::vector<Bullet> bullets;
        const Tick begins = start_ + leg * leg_time;
        if (leg < exact_legs || (leg - exact_legs) % legs_per_look == 0) {
            const Tick middle = begins + ((leg < exact_legs ? 1 : legs_per_look) * leg_time + 1) / 2;
            while (state_.tick < middle) {
                ++state_.tick;
                age_volleys(state_);
            }
            find_bullets(state_, bullets);
        }

        threats.clear();
        const Player& me = state_.players[seat_];
        if (begins + leg_time <= std::max(me.safe_until, state_.shield_until)) return;
        for (const Bullet& bullet : bullets) {
            const Vector step = in_units(bullet.path.to - bullet.path.from);
            const Threat threat{in_units(bullet.path.to) + step * (begins - state_.tick), step * leg_time,
                                in_units(bullet.radius + core_radius)};
            if (threat.may_trouble(in_units(me.at), longest_leg * (leg + 1))) threats.push_back(threat);
        }
    }

private:
    State state_;
    Seat seat_;
    Tick start_;
};

struct Route {
    Point end;
    Input first;
    Input last;
    int legs = 0;
    float cost = 0;
};

float danger(std::span<const Threat> threats, Vector start, Vector run) {
    float cost = 0;
    for (const Threat& threat : threats) {
        const float miss = threat.squared_miss(start, run);
        const float wide = threat.reach + comfort;
        if (miss >= wide * wide) continue;
        const float squeeze = wide - std::sqrt(miss);
        cost += squeeze * squeeze + (squeeze > comfort - 0.5F ? hit_cost : 0);
    }
    return cost;
}

float straying(Point ball, const Goal& goal) {
    const Vector off = in_units(ball - goal.at);
    return std::max(0.F, std::sqrt(off.dot(off)) - in_units(goal.near_enough));
}

/// Follows routes leg by leg, the most promising first, until one gets through all the legs.
class Pathfinder {
public:
    Input first_leg(const State& view, Seat seat, const Goal& goal) {
        Future future(view, seat);
        for (int leg = 0; leg < legs; ++leg) future.find_threats(leg, threats_[leg]);
        visited_ = {};
        const Player& me = view.players[seat];
        Route longest{.end = me.at, .last = me.held};
        open_ = {longest};
        for (int followed = 0; followed < budget && !open_.empty();) {
            std::ranges::pop_heap(open_, std::greater{}, &Route::cost);
            const Route route = open_.back();
            open_.pop_back();
            if (route.legs == legs) return route.first;
            if (!visit(route)) continue;
            if (route.legs > longest.legs) longest = route;
            extend(route, goal);
            ++followed;
        }
        return longest.first;
    }

private:
    static constexpr int columns = field_size.x.count() / cell.count();
    static constexpr int rows = field_size.y.count() / cell.count();

    /// False if a cheaper route has been about there at that time.
    bool visit(const Route& route) {
        auto seen =
            visited_[route.legs][route.end.y.count() / cell.count() * columns + route.end.x.count() / cell.count()];
        if (seen) return false;
        seen = true;
        return true;
    }

    void extend(const Route& route, const Goal& goal) {
        const Vector start = in_units(route.end);
        near_.clear();
        for (const Threat& threat : threats_[route.legs]) {
            if (threat.may_trouble(start, longest_leg)) near_.push_back(threat);
        }
        // What is further off can still be put right.
        const float weight = 1 / (1 + route.legs * fading);
        const float nearest = std::max(0.F, straying(route.end, goal) - longest_leg);
        for (const Input input : every_input) {
            // Slow steps only help between bullets.
            if (input.slow && (near_.empty() || input.move == Input{}.move)) continue;
            const Point end = moved(route.end, input, leg_time);
            const float detour = (straying(end, goal) - nearest) * goal.pull * pull;
            const float fuss = (input == route.last ? 0 : restlessness) + (end == route.end ? 0 : restlessness);
            const float cost = danger(near_, start, in_units(end) - start) * weight + detour + fuss - progress;
            open_.push_back({end, route.legs == 0 ? input : route.first, input, route.legs + 1, route.cost + cost});
            std::ranges::push_heap(open_, std::greater{}, &Route::cost);
        }
    }

    std::array<std::vector<Threat>, legs> threats_;
    std::array<std::bitset<std::size_t{columns} * rows>, legs> visited_;
    std::vector<Threat> near_;
    std::vector<Route> open_;  ///< A heap.
};

}  // namespace

Input first_leg(const State& view, Seat seat, const Goal& goal) {
    thread_local Pathfinder pathfinder;  // Keeps its memory from one thought to the next.
    return pathfinder.first_leg(view, seat, goal);
}

}  // namespace hanpan::dodge
