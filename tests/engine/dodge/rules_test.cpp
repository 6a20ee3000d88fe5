#include "engine/core/reading.hpp"
#include "engine/dodge/motion.hpp"
#include "tests/catch.hpp"
#include "tests/engine/dodge/round.hpp"

namespace hanpan::dodge {
namespace {

float covered_in_a_second(Input held) {
    Round round(1);
    round.player(0).at = {units(100), units(100)};
    round.inputs[0] = held;
    round.run(seconds(1));
    const Point way = round.player(0).at - Point{units(100), units(100)};
    return std::hypot(in_units(way.x), in_units(way.y));
}

TEST_CASE("a ball covers 400 units a second from the first tick, no more slantwise, and half that when slow") {
    CHECK(covered_in_a_second(right) == 400);
    CHECK(covered_in_a_second({{1, 1}}) <= 400);
    CHECK(covered_in_a_second({{1, 1}}) > 398);
    CHECK(covered_in_a_second({{0, 1}, true}) == 200);
}

TEST_CASE("a ball stays wholly in the field") {
    Round round = Round::quiet(1);
    round.inputs[0] = {{-1, 1}};
    round.run(seconds(5));
    CHECK(round.player(0).at == Point{ball_radius, field_size.y - ball_radius});
}

TEST_CASE("players start near the centre, and apart") {
    const Round round(max_seats);
    for (const Player& one : round.state.players) {
        CHECK(squared(one.at - field_centre) < squared(units(100)));
        CHECK(std::ranges::count_if(round.state.players, [&](const Player& other) {
                  return squared(one.at - other.at) < squared(ball_radius * 2);
              }) == 1);
    }
}

TEST_CASE("the countdown has no bullets, and does not count as time survived") {
    Round round(1);
    while (round.bullets().empty()) round.run(1);
    CHECK(round.state.tick == countdown + warning_time);
    CHECK(round.state.survived() == warning_time);
    CHECK(round.player(0).survived == warning_time);
}

TEST_CASE("only the core is hit") {
    const int off = GENERATE(11, 13);
    Round round = Round::quiet(1);
    round.shoot_at(0, units(off));
    round.run(seconds(5));
    CHECK(round.player(0).alive == (off == 13));
}

TEST_CASE("a hit player is down and stays put, and the round ends with no winner when all are") {
    Round round = Round::quiet(3);
    round.shoot_at(2);
    round.run(seconds(3));
    REQUIRE(round.happened<Fell>().size() == 1);
    CHECK_FALSE(Dodge::outcome(round.state));

    const Player fallen = round.player(2);
    round.inputs[2] = right;
    round.shoot_at(0);
    round.run(seconds(4));
    CHECK(round.player(2).at == fallen.at);
    CHECK(round.player(2).survived == fallen.survived);
    CHECK(Dodge::outcome(round.state) == Outcome{});

    const State ended = round.state;
    round.run(1);
    CHECK(round.state == ended);
}

TEST_CASE("a wave lasts fifteen seconds, and every fifth has the Professor") {
    Round round(1);
    round.state.shield_until = never;
    round.run(countdown + 10 * wave_time - 1);
    const auto waves = round.happened<WaveBegan>();
    REQUIRE(waves.size() == 10);
    for (int wave = 1; wave <= 10; ++wave) {
        CHECK(waves[wave - 1].wave == wave);
        CHECK(waves[wave - 1].boss == (wave == 5 || wave == 10));
    }
}

TEST_CASE("a revive brings back everyone who is down, safe for two seconds, but nobody who left") {
    Round round = Round::quiet(4);
    round.player(1).alive = round.player(2).alive = false;
    Dodge::leave(round.state, Seat{3}, round.events);
    round.give(0, ItemKind::revive);

    CHECK(round.happened<Took>().at(0).revived == Seats{Seat{1}, Seat{2}});
    CHECK(round.state.alive() == 3);
    CHECK(round.player(0).rescues == 2);
    round.run(safe_time);
    CHECK(round.state.is_safe(round.player(1)));
    round.run(1);
    CHECK_FALSE(round.state.is_safe(round.player(1)));
}

TEST_CASE("a shield covers the whole team until it runs out") {
    Round round = Round::quiet(3);
    round.give(0, ItemKind::shield);
    round.shoot_at(2);
    round.run(shield_time);
    CHECK(round.player(2).alive);
    round.shoot_at(2);
    round.run(shield_time);
    CHECK_FALSE(round.player(2).alive);
}

TEST_CASE("slow halves the speed of bullets for five seconds, and none of them jumps") {
    Round round = Round::quiet(1);
    round.shoot_at(0, units(100));
    round.run(2);
    const auto step_of = [](const Bullet& bullet) { return (bullet.path.to - bullet.path.from).x.count(); };
    Bullet last = round.bullets().at(0);
    const int usual = step_of(last);

    round.state.items.push_back({ItemKind::slow, round.player(0).at, round.state.tick});
    Tick slowed = 0;
    for (Tick tick = 0; tick < notice + slow_time + 10; ++tick) {
        round.run(1);
        const Bullet next = round.bullets().at(0);
        REQUIRE(next.path.from == last.path.to);
        slowed += step_of(next) == usual / 2 ? 1 : 0;
        last = next;
    }
    CHECK(slowed == slow_time);
}

TEST_CASE("a bomb clears the field but not the volleys to come, and nobody is hit while it spreads") {
    Round round = Round::quiet(1);
    round.shoot_at(0);
    while (round.bullets().empty() || round.bullets()[0].path.to.x < round.player(0).at.x - units(20)) round.run(1);
    round.state.volleys.push_back(plan_volley(round.state, Pattern::ring, {}, round.dice));
    round.give(0, ItemKind::bomb);
    round.run(notice);
    CHECK(round.bullets().empty());
    CHECK(round.player(0).alive);
    CHECK(round.state.volleys.size() == 1);
}

TEST_CASE("an item cannot be taken before it appears, or after it expires") {
    Round round = Round::quiet(1);
    round.state.items.push_back({ItemKind::shield, round.player(0).at, round.state.tick + 5});
    round.state.items.push_back({ItemKind::bomb, {units(100), units(100)}, round.state.tick});
    round.run(4);
    CHECK(round.events.empty());
    round.run(1);
    CHECK(round.happened<Took>().size() == 1);
    round.run(item_time - 5);
    CHECK(round.state.items.empty());
}

TEST_CASE("a newcomer takes a new seat or one that was left, and is safe for two seconds") {
    Round round = Round::quiet(2);
    Dodge::leave(round.state, Seat{0}, round.events);
    CHECK(round.state.alive() == 1);
    for (const int seat : {0, 2}) {
        Dodge::join(round.state, Seat{seat}, round.events);
        CHECK(round.player(seat).safe_until == round.state.tick + safe_time);
        CHECK(round.player(seat).survived == 0);
    }
    CHECK(round.state.alive() == 3);
}

TEST_CASE("joining does not restart a round that is over") {
    Round round = Round::quiet(1);
    Dodge::leave(round.state, Seat{0}, round.events);
    Dodge::join(round.state, Seat{1}, round.events);
    CHECK(Dodge::outcome(round.state));
}

TEST_CASE("JSON gives positions in field units, and reads back the very same state") {
    Round round(3, 7);
    round.inputs[0] = right;
    round.run(1);
    const json::Value first = json::Value::parse(json::dump(round.state));
    CHECK(first["players"].items()[0]["x"].number() == 428.67);
    CHECK(first["players"].items()[0]["y"].number() == 384);

    round.state.shield_until = never;
    for (Tick tick = 0; tick < seconds(40); ++tick) {
        round.run_bots(Level::random);
        if (tick % 37 == 0) REQUIRE(read_state<Dodge>(json::Value::parse(json::dump(round.state))) == round.state);
    }
}

TEST_CASE("a state with a ball outside the field, or with nobody in it, is refused") {
    const json::Value opening = json::Value::parse(json::dump(Round(2).state));
    const auto with = [&](const char* where, const char* what) {
        return read_state<Dodge>(opening.with(where, json::Value::parse(what)));
    };
    CHECK(with("/players/0/x", "100.5").players[Seat{0}].at.x == units(201) / 2);
    CHECK_THROWS_AS(with("/players/0/x", "5"), json::Error);
    CHECK_THROWS_AS(with("/players/0/y", "1e300"), json::Error);
    CHECK_THROWS_AS(with("/players", "[]"), json::Error);
    CHECK_THROWS_AS(with("/last_target", "2"), json::Error);
}

TEST_CASE("the fullest state is under 8 KiB") {
    Round round(max_seats);
    const Point awkward{Length{60'007}, Length{45'007}};
    for (Player& player : round.state.players) player = {awkward, false, true, {{-1, -1}, true}, never, never, 999};
    round.state.volleys.resize(round.state.volleys.max_size(),
                               {Pattern::firework, awkward, degrees(359), never, most_power, 999, 999});
    round.state.items.resize(round.state.items.max_size(), {ItemKind::revive, awkward, never});
    CHECK(json::dump(round.state).size() < 8 * 1024UL - 500);
}

}  // namespace
}  // namespace hanpan::dodge
