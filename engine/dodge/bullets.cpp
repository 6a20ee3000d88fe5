#include "engine/dodge/bullets.hpp"

#include "engine/dodge/patterns.hpp"

namespace hanpan::dodge {
namespace {

/// A volley's age is counted in half ticks, since it gains only one of them in a tick that is slowed.
using Age = std::int64_t;

constexpr int slowest_scattered_percent = 75;
/// A player who flees a wall slantwise must outrun it, or its gap could be out of reach.
constexpr int fastest_wall = 200;

Age age_of(const Volley& volley, Tick tick) {
    return 2 * (Age{tick} - volley.tick) - volley.slowed;
}

bool is_near_field(Point point) {
    constexpr Length rim = units(40);
    return point.x > -rim && point.y > -rim && point.x < field_size.x + rim && point.y < field_size.y + rim;
}

/// A volley's recipe, worked out for its power.
class Flight {
public:
    explicit Flight(const Volley& volley)
        : volley_(volley),
          recipe_(recipe_of(volley.pattern)),
          rows_(grown(recipe_.rows)),
          // An aimed row has a middle bullet.
          across_(grown(recipe_.across) | (recipe_.aimed ? 1 : 0)),
          speed_(recipe_.speed * (100 + volley.power) / 100) {
        if (recipe_.has_gap()) speed_ = std::min(speed_, fastest_wall);
    }

    Age last_row_leaves() const { return leaves(rows_ - 1); }

    bool has_shell(Age age) const {
        return distance(speed_, std::clamp(age - last_row_leaves(), Age{0}, crossing())) < recipe_.carry;
    }

    /// How long a bullet may take to cross the field.
    Age crossing() const {
        const Length furthest = recipe_.is_line() ? units(1100) : units(1350) + recipe_.carry;
        const int slowest = recipe_.scattered ? speed_ * slowest_scattered_percent / 100 : speed_;
        return 2 * Age{furthest.count()} / slowest;
    }

    /// Adds the bullets at that age, which has grown by `gained` in this tick.
    void add_bullets(Age age, Age gained, std::vector<Bullet>& bullets) const {
        for (int row = 0; row < rows_ && leaves(row) <= age; ++row) {
            const Age flown = age - leaves(row);
            if (flown <= crossing()) add_row(row, std::max(Age{0}, flown - gained), flown, bullets);
        }
    }

private:
    /// One bullet's way.
    struct Course {
        Point start;
        Direction way;
        int speed = 0;
    };

    int grown(std::array<int, 2> range) const {
        return range[0] + (range[1] - range[0]) * std::min(volley_.power, full_power) / full_power;
    }

    Age leaves(int row) const { return Age{2} * row * recipe_.pause; }

    static Length distance(int speed, Age flown) { return Length{static_cast<int>(speed * flown / 2)}; }

    void add_row(int row, Age before, Age now, std::vector<Bullet>& bullets) const {
        const bool is_shell = distance(speed_, now) < recipe_.carry;
        for (int lane = 0; lane < (is_shell ? 1 : across_); ++lane) {
            const Course course = course_of(row, lane);
            if (recipe_.has_gap() && squared(course.start - volley_.origin) < squared(recipe_.gap / 2)) continue;
            const Point to = position(course, now);
            if (!is_near_field(to)) continue;
            bullets.push_back({{position(course, before), to}, recipe_.radius * (is_shell ? 2 : 1), volley_.pattern});
        }
    }

    Course course_of(int row, int lane) const {
        const bool turns_back = (volley_.seed % 2 == 0) != (recipe_.woven && row % 2 == 0);
        int place = lane_places / 2 + row * (turns_back ? lane_places - recipe_.turn : recipe_.turn);
        int speed = speed_;
        if (recipe_.scattered) {
            SeededDice scatter((static_cast<std::uint64_t>(volley_.seed) << 16) + (row << 8) + lane);
            place = scatter.draw(lane_places);
            speed = speed * (slowest_scattered_percent + scatter.draw(50)) / 100;
        }
        const std::int64_t in_row = lane * lane_places + place % lane_places;
        const auto share = [&](auto whole) {
            return decltype(whole){static_cast<int>(whole.count() * in_row / (across_ * lane_places))};
        };

        if (!recipe_.is_line()) {
            const Angle spread = degrees(recipe_.spread);
            return {volley_.origin, Direction(volley_.heading + share(spread) - spread / 2), speed};
        }
        const bool flies_sideways = volley_.heading.count() % degrees(180).count() == 0;
        const Point start = flies_sideways ? Point{volley_.origin.x, share(field_size.y)}
                                           : Point{share(field_size.x), volley_.origin.y};
        return {start, Direction(volley_.heading), speed};
    }

    Point position(const Course& course, Age flown) const {
        const Length travelled = distance(course.speed, flown);
        const Length carried = std::min(travelled, recipe_.carry);
        Point at = course.start + course.way * (travelled - carried);
        if (carried > Length{}) at = at + along(volley_.heading, carried);
        if (recipe_.sway > Length{}) {
            // One swing every 240 units.
            const Point swing = course.way * along(Angle{travelled.count() / 4}, recipe_.sway).y;
            at = at + Point{-swing.y, swing.x};
        }
        return at;
    }

    const Volley& volley_;
    const Recipe& recipe_;
    int rows_;
    int across_;
    int speed_;
};

}  // namespace

void find_bullets(const State& state, std::vector<Bullet>& bullets) {
    bullets.clear();
    for (const Volley& volley : state.volleys) {
        Flight(volley).add_bullets(age_of(volley, state.tick), state.is_slow() ? 1 : 2, bullets);
    }
}

bool hits(std::span<const Bullet> bullets, Path core) {
    return std::ranges::any_of(
        bullets, [&](const Bullet& bullet) { return touch(bullet.path, core, bullet.radius + core_radius); });
}

bool is_firing(const Volley& volley, Tick tick) {
    return age_of(volley, tick) <= Flight(volley).last_row_leaves();
}

bool has_shell(const Volley& volley, Tick tick) {
    return Flight(volley).has_shell(age_of(volley, tick));
}

bool is_spent(const Volley& volley, Tick tick) {
    const Flight flight(volley);
    return age_of(volley, tick) > flight.last_row_leaves() + flight.crossing();
}

}  // namespace hanpan::dodge
