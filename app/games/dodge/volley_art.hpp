#pragma once

#include "app/games/dodge/field.hpp"

namespace hanpan::dodge {

/// The marks at the edge that show where volleys are about to come from.
void draw_warnings(const Field& field);

/// All the bullets, and the blast of a bomb that is sweeping them away.
void draw_bullets(const Field& field);
/// The ring of a bomb, which sweeps the bullets away.
void draw_blast(const Field& field);

/// Where along the top edge the Professor should stand, from 0 to 1, if he is there.
std::optional<float> professors_place(const State& state);

}  // namespace hanpan::dodge
