#pragma once

#include <span>
#include <vector>

#include "engine/dodge/state.hpp"

/// Bullets are never stored: each follows from its volley and the tick.
namespace hanpan::dodge {

struct Bullet {
    Path path;  ///< From where it was a tick ago to where it is.
    Length radius;
    Pattern pattern = Pattern::aimed;
};

/// Replaces `bullets` with those that are in the field, or at its rim.
void find_bullets(const State& state, std::vector<Bullet>& bullets);

/// Whether any of the bullets meets a player's core on its path.
bool hits(std::span<const Bullet> bullets, Path core);

/// Whether a volley has rows that have yet to leave.
bool is_firing(const Volley& volley, Tick tick);

/// Whether a volley has a shell that has yet to burst.
bool has_shell(const Volley& volley, Tick tick);

/// Whether all of a volley's bullets have crossed the field.
bool is_spent(const Volley& volley, Tick tick);

}  // namespace hanpan::dodge
