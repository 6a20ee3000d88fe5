#pragma once

#include "engine/core/terms.hpp"

namespace hanpan::cli {

/// The one kind of move that a real-time game has in `sim --trace` and `step`: what every seat holds down.
struct Tick {
    static constexpr json::Tag tag{"a", "tick"};
    PerSeat<Input> inputs;

    static void describe(auto& self, auto& field) { field("inputs", self.inputs); }
};

}  // namespace hanpan::cli
