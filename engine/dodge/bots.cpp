#include <cmath>
#include <limits>

#include "engine/dodge/bullets.hpp"
#include "engine/dodge/dodge.hpp"
#include "engine/dodge/lookahead.hpp"
#include "engine/dodge/motion.hpp"
#include "engine/dodge/patterns.hpp"

namespace hanpan::dodge {
namespace {

struct Skill {
    /// A bot thinks this often and holds its keys in between. It is a prime, so that a bot that is shown only every
    /// second or third tick still gets its turns.
    Tick reaction = 0;
    /// How far ahead it follows the bullets, as if they flew straight.
    Tick foresight = 0;
    /// How many bullets in a hundred it fails to notice.
    int overlooked = 0;
};

Skill skill_of(Level level) {
    return level == Level::easy ? Skill{11, 22, 12} : Skill{7, 24, 0};
}

/// The room that a bot likes to keep between its core and a bullet.
constexpr Length comfort = units(22);

Point ahead(const Bullet& bullet, Tick ticks) {
    return bullet.path.to + (bullet.path.to - bullet.path.from) * ticks;
}

/// The square root is exact for whole numbers of this size, on every machine.
int distance(std::int64_t squared_distance) {
    return static_cast<int>(std::sqrt(squared_distance));
}

/// Where the gap of a wall that has yet to pass will let this ball through.
std::optional<Point> way_through_wall(const State& view, Point ball, std::span<const Bullet> bullets) {
    for (const Volley& volley : view.volleys) {
        if (!recipe_of(volley.pattern).has_gap()) continue;
        const Point forwards = along(volley.heading, Length{1});
        const auto brick = std::ranges::find(bullets, volley.pattern, &Bullet::pattern);
        if (brick == bullets.end() || dot(ball - brick->path.to, forwards) < -ball_radius.count()) continue;
        return volley.origin + forwards * static_cast<int>(dot(ball - volley.origin, forwards));
    }
    return std::nullopt;
}

bool is_nearest(const State& view, Seat seat, Point place) {
    const std::int64_t mine = squared(view.players[seat].at - place);
    return std::ranges::none_of(view.players,
                                [&](const Player& other) { return other.alive && squared(other.at - place) < mine; });
}

Goal goal_of(const State& view, Seat seat, std::span<const Bullet> bullets) {
    if (const auto gap = way_through_wall(view, view.players[seat].at, bullets)) return {*gap, 6, units(30)};
    for (const Item& item : view.items) {
        const bool is_wanted = item.kind == ItemKind::revive || is_nearest(view, seat, item.at);
        if (item.tick <= view.tick && is_wanted) return {item.at, 2};
    }
    // A larger team spreads out further.
    const Point home =
        field_centre + along(heading_of(starting_place(seat) - field_centre), units(view.players.count() * 20));
    return {home, 1, units(60)};
}

/// A bullet's way during one part of a bot's plan, and how near to it a core is hit.
struct Threat {
    Path flight;
    Length reach;
};

/// What it costs to meet these threats on that path.
int danger(std::span<const Threat> threats, Path path) {
    int cost = 0;
    for (const auto& [flight, reach] : threats) {
        if (!touch(flight, path, reach + comfort)) continue;
        const int room = distance(squared_miss(flight, path)) - reach.count();
        const int squeeze = comfort.count() - room;
        cost += squeeze * squeeze / 100 + (room < units(1).count() ? 100'000 : 0);
    }
    return cost;
}

/// Each input is tried as a short dash, and then a wait where that ends.
Input best_input(const State& view, Seat seat, Skill skill, Dice& whim) {
    const Player& me = view.players[seat];
    thread_local std::vector<Bullet> bullets;
    find_bullets(view, bullets);
    const Goal goal = goal_of(view, seat, bullets);
    if (std::max(me.safe_until, view.shield_until) > view.tick + skill.foresight) bullets.clear();

    const Tick dash = skill.foresight / 2;
    const Length range = straight_step * dash + comfort;
    thread_local std::vector<Threat> while_dashing;
    thread_local std::vector<Threat> while_waiting;
    while_dashing.clear();
    while_waiting.clear();
    for (const Bullet& bullet : bullets) {
        const Length reach = bullet.radius + core_radius;
        const auto comes_near = [&](Path flight) { return touch(flight, {me.at, me.at}, range + reach); };
        const Path soon{bullet.path.to, ahead(bullet, dash)};
        const Path later{soon.to, ahead(bullet, skill.foresight)};
        if (!comes_near({soon.from, later.to}) || whim.chance(skill.overlooked)) continue;
        if (comes_near(soon)) while_dashing.push_back({soon, reach});
        if (comes_near(later)) while_waiting.push_back({later, reach});
    }

    Input best;
    int least = std::numeric_limits<int>::max();
    for (Input input : every_input) {
        const Point end = moved(me.at, input, dash);
        const int astray = std::max(0, distance(squared(end - goal.at)) - goal.near_enough.count());
        const int restlessness = (input == me.held ? 0 : 300) + (end == me.at ? 0 : 400);
        const int cost = 3 * danger(while_dashing, {me.at, end}) + danger(while_waiting, {end, end}) +
                         goal.pull * astray + restlessness;
        if (cost < least) {
            least = cost;
            best = input;
        }
    }
    return best;
}

Input planned_input(const State& view, Seat seat) {
    thread_local std::vector<Bullet> bullets;
    find_bullets(view, bullets);
    return first_leg(view, seat, goal_of(view, seat, bullets));
}

}  // namespace

Input Dodge::steer(const State& view, Seat seat, Level level, Dice& whim) {
    const Player& me = view.players[seat];
    if (!me.alive) return {};
    if (level == Level::random) return whim.chance(10) ? whim.one_of(every_input) : me.held;
    // The seats think in turn, which spreads the work over the host's ticks.
    if (level == Level::hard) return (view.tick + seat.index()) % leg_time == 0 ? planned_input(view, seat) : me.held;
    const Skill skill = skill_of(level);
    return (view.tick + seat.index()) % skill.reaction == 0 ? best_input(view, seat, skill, whim) : me.held;
}

}  // namespace hanpan::dodge
