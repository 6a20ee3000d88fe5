#pragma once

#include "engine/dodge/state.hpp"

/// The part of a tick that needs chance, which only the host runs. Nothing that it adds shows before `notice` is up.
namespace hanpan::dodge {

/// A volley of that pattern, as strong as the wave makes it, from a place at the edge that is clear of players.
/// If the pattern is aimed, it is aimed at `target`.
Volley plan_volley(const State& state, Pattern pattern, Point target, Dice& dice);

/// Adds the volleys and items that are due.
void announce(State& state, Dice& dice);

}  // namespace hanpan::dodge
