#pragma once

#include <span>

#include "app/games/lesson.hpp"
#include "engine/dodge/events.hpp"

namespace hanpan::dodge {

/// One step of the guided game.
struct Drill {
    std::string_view line;
    State (*scene)();
    bool (*is_done)(const State& state, const Events& latest);
    bool is_a_fetch = false;  ///< It is lost if the item goes.

    // What the guide points at.
    Point subject;
    Point subject_size;
    games::Pointing::Side side = games::Pointing::Side::below;
};

std::span<const Drill> drills();

/// A field in the first wave, with one ball, on which nothing happens by itself.
State calm_field(Point ball);
/// Adds a volley that started `age` ago, or with an age below zero one that is being warned of.
void add_volley(State& state, Pattern pattern, Point origin, Angle heading, Tick age, int power = 0);

constexpr Point spot(int x, int y) {
    return {units(x), units(y)};
}

}  // namespace hanpan::dodge
