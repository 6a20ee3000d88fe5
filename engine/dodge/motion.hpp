#pragma once

#include <span>

#include "engine/dodge/events.hpp"

/// The part of a tick that needs no chance, which host and guests both run.
namespace hanpan::dodge {

constexpr Length straight_step = units(400) / ticks_per_second;

/// Each seat has its own, on a circle round the centre.
Point starting_place(Seat seat);

/// The nearest place where a ball is wholly inside the field.
Point kept_inside(Point ball);

/// Where a ball is after some ticks of holding that input.
Point moved(Point ball, Input held, Tick ticks = 1);

/// Lets a slow or a bomb act on the volleys, in the tick that has just begun.
void age_volleys(State& state);

/// Plays out one tick of what has been announced. Only the balls of `seats` move, take items and are hit: the host
/// names them all, and a guest its own, since it cannot know what the others are doing. `inputs` has one for each seat
/// at the table.
void play_out(State& state, std::span<const Seat> seats, std::span<const Input> inputs, Events& events);

}  // namespace hanpan::dodge
