#pragma once

#include <array>

#include "engine/dodge/state.hpp"

namespace hanpan::dodge {

/// The power at which a pattern has all its bullets. Beyond it, they only get faster and come more often.
constexpr int full_power = 36;

/// A row is divided into one lane for each of its bullets, and a lane into this many places.
constexpr int lane_places = 1000;

/// A pattern is rows of bullets that leave one after another. assets/dodge/patterns.json has a recipe for each.
struct Recipe {
    int first_wave = 1;
    bool boss = false;
    bool aimed = false;
    int rest = 100;  ///< The wait for the next volley, as a percentage of the usual one.

    Length radius;
    int speed = 0;                ///< In units a second, at no power.
    std::array<int, 2> rows{};    ///< At no power, and at full power.
    std::array<int, 2> across{};  ///< The bullets in a row, likewise.
    Tick pause = 0;               ///< Between rows.

    int spread = 0;          ///< The degrees that a row fans out over. With none, it is a line along the whole edge.
    int turn = 0;            ///< How many places each row is shifted from the one before.
    bool woven = false;      ///< Every other row turns the other way.
    bool scattered = false;  ///< Each bullet has a place in its lane and a speed of its own.
    Length sway;             ///< How far bullets swing to each side.
    Length gap;              ///< The width of the opening in a line.
    Length carry;            ///< How far a row flies as one shell before it bursts.

    bool is_line() const { return spread == 0; }
    bool has_gap() const { return gap > Length{}; }

    bool operator==(const Recipe&) const = default;
    static void describe(auto& self, auto& field) {
        field("first_wave", self.first_wave, json::or_default());
        field("boss", self.boss, json::or_default());
        field("aimed", self.aimed, json::or_default());
        field("rest", self.rest, json::within(10, 500));
        field("radius", self.radius);
        field("speed", self.speed, json::within(60, 400));
        field("rows", self.rows, json::within(1, 100));
        field("across", self.across, json::within(1, 50));
        field("pause", self.pause, json::or_default(json::within(0, seconds(2))));
        field("spread", self.spread, json::or_default(json::within(0, 360)));
        field("turn", self.turn, json::or_default(json::within(0, lane_places)));
        field("woven", self.woven, json::or_default());
        field("scattered", self.scattered, json::or_default());
        field("sway", self.sway, json::or_default());
        field("gap", self.gap, json::or_default());
        field("carry", self.carry, json::or_default());
    }
};

const Recipe& recipe_of(Pattern pattern);

}  // namespace hanpan::dodge
