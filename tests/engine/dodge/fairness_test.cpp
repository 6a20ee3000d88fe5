#include <cmath>
#include <set>
#include <tuple>

#include "engine/dodge/motion.hpp"
#include "engine/dodge/patterns.hpp"
#include "tests/catch.hpp"
#include "tests/engine/dodge/round.hpp"

namespace hanpan::dodge {
namespace {

/// Searches for keys that take a ball through all that the field holds at each tick, changing them ten times a second.
class Escape {
public:
    explicit Escape(std::vector<std::vector<Bullet>> field) : field_(std::move(field)) {}

    bool exists_from(Point ball, Tick tick = 0) {
        if (tick + stride > std::ssize(field_)) return true;
        if (!tried_.emplace(tick, ball.x.count() / cell, ball.y.count() / cell).second) return false;
        for (const std::int8_t across : {0, -1, 1}) {
            for (const std::int8_t down : {0, -1, 1}) {
                const Input held{{across, down}};
                if (is_clear(ball, held, tick) && exists_from(moved(ball, held, stride), tick + stride)) return true;
            }
        }
        return false;
    }

private:
    static constexpr Tick stride = 6;
    static constexpr int cell = units(40).count();

    bool is_clear(Point ball, Input held, Tick from) const {
        for (Tick step = 0; step < stride; ++step) {
            if (hits(field_[from + step], {moved(ball, held, step), moved(ball, held, step + 1)})) return false;
        }
        return true;
    }

    std::vector<std::vector<Bullet>> field_;
    std::set<std::tuple<Tick, int, int>> tried_;
};

/// The bullets at each of the next ticks.
std::vector<std::vector<Bullet>> film(Round& round, Tick ticks) {
    round.state.shield_until = never;
    std::vector<std::vector<Bullet>> field;
    for (Tick tick = 0; tick < ticks; ++tick) {
        round.run(1);
        field.push_back(round.bullets());
    }
    return field;
}

Point anywhere(Dice& dice) {
    return kept_inside({units(dice.draw(1400) - 188), units(dice.draw(1100) - 166)});
}

TEST_CASE("whole-number directions agree with the real ones") {
    for (int tenths = -3600; tenths <= 3600; tenths += 7) {
        const Point offset = along(Angle{tenths}, units(1000));
        const double radians = tenths * std::acos(-1.0) / 1800;
        REQUIRE(std::abs(offset.x.count() - 60'000 * std::cos(radians)) < 1.01);
        REQUIRE(std::abs(offset.y.count() - 60'000 * std::sin(radians)) < 1.01);
        REQUIRE(heading_of(offset).count() == (tenths + 3600) % 3600);
    }
}

TEST_CASE("paths touch just when they come within reach at some moment of the tick") {
    SeededDice dice(1);
    const auto near = [&] { return Point{Length{dice.draw(6000)}, Length{dice.draw(6000)}}; };
    for (int trial = 0; trial < 2000; ++trial) {
        const Path one{near(), near()};
        const Path other{near(), near()};
        double least = 1e9;
        for (int step = 0; step <= 200; ++step) {
            const Point apart = (one.from - other.from) * (200 - step) + (one.to - other.to) * step;
            least = std::min(least, std::sqrt(squared(apart)) / 200);
        }
        if (std::abs(least - 720) > 2) REQUIRE(touch(one, other, Length{720}) == (least < 720));
    }
}

TEST_CASE("no bullet tunnels through a player who runs at it, however fast it is") {
    for (int start = 0; start < 50; ++start) {
        Round round = Round::quiet(1);
        round.player(0).at.x = units(900 + start);
        round.inputs[0] = left;
        round.shoot_at(0);
        round.state.volleys[0].power = most_power;
        round.run(2);
        const Path first = round.bullets().at(1).path;
        REQUIRE(first.to.x - first.from.x > units(40));
        while (round.player(0).alive && round.bullets().at(1).path.to.x < round.player(0).at.x) round.run(1);
        REQUIRE_FALSE(round.player(0).alive);
    }
}

TEST_CASE("every pattern crosses the field, and its volley is kept until the last bullet has left") {
    for (const Pattern pattern : every<Pattern>) {
        for (int seed = 0; seed < 6; ++seed) {
            CAPTURE(name_of(pattern), seed);
            Round round = Round::quiet(1, seed);
            round.state.wave = 1 + 4 * seed;
            round.state.shield_until = never;
            round.state.volleys.push_back(plan_volley(round.state, pattern, anywhere(round.dice), round.dice));
            std::size_t most = 0;
            std::vector<Bullet> last;
            while (!round.state.volleys.empty()) {
                last = round.bullets();
                most = std::max(most, last.size());
                round.run(1);
            }
            CHECK(most >= 4);
            for (const Bullet& bullet : last) CHECK(bullet.path.to != kept_inside(bullet.path.to));
        }
    }
}

TEST_CASE("a volley is announced in time, and does not start on top of a player") {
    for (int seed = 0; seed < 3; ++seed) {
        Round round(max_seats, seed, Difficulty::hard);
        round.state.shield_until = never;
        std::set<Pattern> seen;
        Tick latest = 0;
        while (round.state.wave <= 10 && !round.state.is_over()) {
            round.run_bots(Level::random);
            if (round.state.volleys.empty()) continue;
            const Volley& volley = round.state.volleys[round.state.volleys.size() - 1];
            if (std::exchange(latest, volley.tick) == volley.tick) continue;
            seen.insert(volley.pattern);
            REQUIRE(volley.tick - round.state.tick >= notice + warning_time);
            REQUIRE(recipe_of(volley.pattern).boss == round.state.has_boss());
            // Not even one who has since run to the nearest place that a ball can be.
            REQUIRE(squared(kept_inside(volley.origin) - volley.origin) >= squared(ball_radius * 2));
        }
        CHECK(seen.size() == count_of<Pattern>);
    }
}

TEST_CASE("every volley leaves a way through, from wherever a player is when it is shown") {
    for (const Pattern pattern : every<Pattern>) {
        for (int seed = 0; seed < 6; ++seed) {
            CAPTURE(name_of(pattern), seed);
            Round round = Round::quiet(1, seed);
            round.state.wave = 2 + 5 * seed;
            const Point ball = anywhere(round.dice);
            const Volley volley = plan_volley(round.state, pattern, ball, round.dice);
            round.state.volleys.push_back(volley);
            round.run(notice);
            const auto field = film(round, seconds(10));
            CHECK(Escape(field).exists_from(ball));
            CHECK(Escape(field).exists_from(kept_inside(volley.origin)));
        }
    }
}

TEST_CASE("the search finds no way through a wall that has no gap") {
    Round round = Round::quiet(1);
    round.state.volleys.push_back({Pattern::wall, {units(-24), units(-500)}, degrees(0), round.state.tick, 100});
    CHECK_FALSE(Escape(film(round, seconds(7))).exists_from({units(1000), units(400)}));
}

TEST_CASE("the volleys of the first ten waves leave a way through together") {
    Round round(1, GENERATE(1, 2));
    round.state.next_item = never;
    const Point ball = round.player(0).at;
    CHECK(Escape(film(round, countdown + 10 * wave_time)).exists_from(ball));
}

TEST_CASE("a revive appears within ten seconds of a fall, and again for as long as anyone is down") {
    for (int seed = 0; seed < 10; ++seed) {
        Round round = Round::quiet(3, seed);
        round.state.next_item = 0;
        round.player(0).at = {ball_radius, ball_radius};
        round.run(round.dice.draw(seconds(20)));
        round.player(1).alive = round.player(2).alive = false;
        Tick since = round.state.tick;
        for (int appeared = 0; appeared < 3; round.run(1)) {
            REQUIRE(round.state.tick - since <= seconds(10));
            for (const Item& item : round.state.items) {
                if (item.kind != ItemKind::revive || item.tick != round.state.tick) continue;
                since = item.tick;
                ++appeared;
            }
        }
    }
}

TEST_CASE("whatever the others do, a guest who runs ahead by the notice sees the host's bullets and items") {
    Round round(max_seats, 4);
    std::vector<State> history;
    while (round.state.wave < 7 && !round.state.is_over()) {
        history.push_back(round.state);
        round.run_bots(Level::normal);
    }
    std::set<ItemKind> taken;
    for (const Took& took : round.happened<Took>()) taken.insert(took.item);
    REQUIRE((taken.contains(ItemKind::slow) && taken.contains(ItemKind::bomb)));

    for (std::size_t from = 0; from + notice < history.size(); from += 2) {
        State guess = history[from];
        for (Tick ahead = 0; ahead < notice; ++ahead) play_out(guess, {}, {}, round.events);
        const State& truth = history[from + notice];
        const auto is_unseen = [&](const Volley& volley) { return volley.tick > truth.tick + warning_time; };
        State seen = truth;
        seen.volleys.erase_if(is_unseen);
        guess.volleys.erase_if(is_unseen);
        REQUIRE((guess.volleys == seen.volleys && guess.is_slow() == truth.is_slow()));
        for (const Item& item : truth.items) REQUIRE((item.tick > truth.tick || guess.items.contains(item)));
    }
}

}  // namespace
}  // namespace hanpan::dodge
