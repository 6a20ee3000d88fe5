#pragma once

#include "engine/town/town.hpp"

namespace hanpan::bots {

/// The best-known fixed strategy for the town: six Pastures, two Dairies, the Station, and then only landmarks.
town::Action dairy_strategy(const town::State& state);

/// Of seeded games for two with the base deck, in which seat 0 moves first.
double share_won_against_dairies(Level level, Seat seat, int games);

}  // namespace hanpan::bots
