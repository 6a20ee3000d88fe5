#pragma once

#include "tests/engine/dodge/round.hpp"
#include "tools/proxy/delay.hpp"

namespace hanpan::dodge {

constexpr std::size_t crowd = 2000;

/// Eight bots under a shield that never ends, in a wave that keeps about `crowd` bullets in the field.
Round crowded_round();

void measure_survival();
void measure_host();
/// Needs a display.
void measure_window();
void measure_link(const proxy::Conditions& conditions);

}  // namespace hanpan::dodge
