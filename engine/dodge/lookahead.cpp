#include "engine/dodge/lookahead.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/core/lanes.hpp"
#include "engine/dodge/bullets.hpp"
#include "engine/dodge/motion.hpp"
#include "engine/dodge/patterns.hpp"

namespace hanpan::dodge {
namespace {

constexpr int legs = 14;

struct Care {
    Length cell;  ///< Of two routes that are in the same cell at the same time, only the cheaper is followed.
    int budget;   ///< Routes that are followed in one thought.
};
constexpr Care usual_care{units(16), 300};
/// For when the best route meets a bullet: a coarse search overlooks narrow ways out.
constexpr Care great_care{units(6), 1000};

constexpr float longest_leg = in_units(straight_step) * leg_time;
// Working bullets out is most of the cost, so later legs share one look at those that fly straight.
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

    /// The square of how near it comes to a ball that starts at `start`, for several runs of that ball.
    Lanes squared_miss(Vector start, Lanes run_x, Lanes run_y) const {
        const Vector apart = from - start;
        const Lanes closing_x = flight.x - run_x;
        const Lanes closing_y = flight.y - run_y;
        Lanes when =
            -(apart.x * closing_x + apart.y * closing_y) / (closing_x * closing_x + closing_y * closing_y + 1e-6F);
        when = when < 0 ? Lanes{} : when;
        when = when > 1 ? Lanes{} + 1 : when;
        const Lanes x = apart.x + closing_x * when;
        const Lanes y = apart.y + closing_y * when;
        return x * x + y * y;
    }

    bool may_trouble(Vector start, float range) const {
        const Vector apart = from + flight * 0.5F - start;
        const float far = range + reach + comfort;
        return std::max(std::abs(apart.x) - std::abs(flight.x) / 2, std::abs(apart.y) - std::abs(flight.y) / 2) < far;
    }
};

/// Without a branch for each threat, which would be guessed wrong too often.
void add_troubling(std::span<const Threat> threats, Vector start, float range, std::vector<Threat>& kept) {
    thread_local std::vector<std::uint32_t> places;
    if (places.size() < threats.size()) places.resize(threats.size());
    std::size_t count = 0;
    for (std::uint32_t place = 0; place < threats.size(); ++place) {
        places[count] = place;
        count += threats[place].may_trouble(start, range) ? 1 : 0;
    }
    for (const std::uint32_t place : std::span(places).first(count)) kept.push_back(threats[place]);
}

/// Either the bullets that sway or all the others, for each leg in turn.
class Future {
public:
    Future(const State& view, bool sways) : state_(view), start_(view.tick), sways_(sways) {
        state_.volleys.erase_if(
            [&](const Volley& volley) { return (recipe_of(volley.pattern).sway > Length{}) != sways; });
    }

    /// `threats` are those of the leg before, and become those of this one.
    void move_on(int leg, std::vector<Threat>& threats) {
        const Tick begins = start_ + leg * leg_time;
        if (sways_ || leg < exact_legs) return look(begins, 1, threats);
        if ((leg - exact_legs) % legs_per_look == 0) return look(begins, legs_per_look, threats);
        for (Threat& threat : threats) threat.from = threat.from + threat.flight;
    }

private:
    /// Every bullet in the leg that `begins`, as it flies in the middle of that many legs.
    void look(Tick begins, int legs_served, std::vector<Threat>& threats) {
        thread_local std::vector<Bullet> bullets;
        while (state_.tick < begins + (legs_served * leg_time + 1) / 2) {
            ++state_.tick;
            age_volleys(state_);
        }
        find_bullets(state_, bullets);
        threats.clear();
        for (const Bullet& bullet : bullets) {
            const Vector step = in_units(bullet.path.to - bullet.path.from);
            threats.push_back({in_units(bullet.path.to) + step * (begins - state_.tick), step * leg_time,
                               in_units(bullet.radius + core_radius)});
        }
    }

    State state_;
    Tick start_;
    bool sways_;
};

struct Route {
    Point end;
    Input first;
    Input last;
    int legs = 0;
    float cost = 0;
    bool is_hit = false;
};

/// A number for each of `every_input`.
class ByInput {
public:
    static constexpr std::size_t rows = (every_input.size() + lanes - 1) / lanes;

    Lanes row(std::size_t row) const { return rows_[row]; }
    float operator[](std::size_t input) const { return rows_[input / lanes][input % lanes]; }
    void add(std::size_t input, float number) { rows_[input / lanes][input % lanes] += number; }

private:
    std::array<Lanes, rows> rows_{};
};

ByInput dangers(std::span<const Threat> threats, Vector start, const ByInput& run_x, const ByInput& run_y) {
    ByInput costs;
    for (const Threat& threat : threats) {
        const float wide = threat.reach + comfort;
        for (std::size_t row = 0; row < ByInput::rows; ++row) {
            const Lanes miss = threat.squared_miss(start, run_x.row(row), run_y.row(row));
            if (std::min({miss[0], miss[1], miss[2], miss[3]}) >= wide * wide) continue;
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                const float squeeze = std::max(0.F, wide - std::sqrt(miss[lane]));
                costs.add(row * lanes + lane, squeeze * squeeze + (squeeze > comfort - 0.5F ? hit_cost : 0));
            }
        }
    }
    return costs;
}

float straying(Point ball, const Goal& goal) {
    const Vector off = in_units(ball - goal.at);
    return std::max(0.F, std::sqrt(off.dot(off)) - in_units(goal.near_enough));
}

/// Follows routes leg by leg, the most promising first, until one gets through all the legs.
class Pathfinder {
public:
    Input first_leg(const State& view, Seat seat, const Goal& goal) {
        foresee(view, view.players[seat]);
        const Route start{.end = view.players[seat].at, .last = view.players[seat].held};
        const Route route = best_route(start, goal, usual_care);
        return (route.is_hit ? best_route(start, goal, great_care) : route).first;
    }

private:
    void foresee(const State& view, const Player& me) {
        for (std::vector<Threat>& threats : threats_) threats.clear();
        for (const bool sways : {false, true}) {
            Future future(view, sways);
            for (int leg = 0; leg < legs; ++leg) {
                future.move_on(leg, all_);
                if (view.tick + (leg + 1) * leg_time <= std::max(me.safe_until, view.shield_until)) continue;
                add_troubling(all_, in_units(me.at), longest_leg * (leg + 1), threats_[leg]);
            }
        }
    }

    Route best_route(const Route& start, const Goal& goal, Care care) {
        const int columns = field_size.x.count() / care.cell.count() + 1;
        const int rows = field_size.y.count() / care.cell.count() + 1;
        visited_.assign(static_cast<std::size_t>(legs) * rows * columns, false);
        Route longest = start;
        open_ = {start};
        for (int followed = 0; followed < care.budget && !open_.empty();) {
            std::ranges::pop_heap(open_, std::greater{}, &Route::cost);
            const Route route = open_.back();
            open_.pop_back();
            if (route.legs == legs) return route;
            const int row = route.legs * rows + route.end.y.count() / care.cell.count();
            auto seen = visited_[row * columns + route.end.x.count() / care.cell.count()];
            if (seen) continue;
            seen = true;
            if (route.legs > longest.legs) longest = route;
            extend(route, goal);
            ++followed;
        }
        return longest;
    }

    void extend(const Route& route, const Goal& goal) {
        const Vector start = in_units(route.end);
        near_.clear();
        add_troubling(threats_[route.legs], start, longest_leg, near_);
        std::array<Point, every_input.size()> ends;
        ByInput run_x;
        ByInput run_y;
        for (std::size_t i = 0; i < ends.size(); ++i) {
            ends[i] = moved(route.end, every_input[i], leg_time);
            run_x.add(i, in_units(ends[i].x) - start.x);
            run_y.add(i, in_units(ends[i].y) - start.y);
        }
        const ByInput danger = dangers(near_, start, run_x, run_y);
        // What is further off can still be put right.
        const float weight = 1 / (1 + route.legs * fading);
        const float nearest = std::max(0.F, straying(route.end, goal) - longest_leg);
        for (std::size_t i = 0; i < ends.size(); ++i) {
            const Input input = every_input[i];
            // Slow steps only help between bullets.
            if (input.slow && (near_.empty() || input.move == Input{}.move)) continue;
            const Point end = ends[i];
            const float detour = (straying(end, goal) - nearest) * goal.pull * pull;
            const float fuss = (input == route.last ? 0 : restlessness) + (end == route.end ? 0 : restlessness);
            const float cost = danger[i] * weight + detour + fuss - progress;
            open_.push_back({end, route.legs == 0 ? input : route.first, input, route.legs + 1, route.cost + cost,
                             route.is_hit || danger[i] >= hit_cost});
            std::ranges::push_heap(open_, std::greater{}, &Route::cost);
        }
    }

    std::array<std::vector<Threat>, legs> threats_;
    std::vector<bool> visited_;  ///< By leg, row and column.
    std::vector<Threat> all_;
    std::vector<Threat> near_;
    std::vector<Route> open_;  ///< A heap.
};

}  // namespace

Input first_leg(const State& view, Seat seat, const Goal& goal) {
    thread_local Pathfinder pathfinder;  // Keeps its memory from one thought to the next.
    return pathfinder.first_leg(view, seat, goal);
}

}  // namespace hanpan::dodge
