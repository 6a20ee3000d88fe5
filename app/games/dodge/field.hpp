#pragma once

#include "app/games/dodge/prediction.hpp"
#include "app/ui/canvas.hpp"

namespace hanpan::dodge {

/// The field's place in the window, and the moment of the round that is drawn on it.
struct Field {
    ui::Canvas& canvas;
    ui::Rect box;
    const State& state;
    float fraction;  ///< How much of the state's tick has passed.
    bool reduces_motion = false;

    float scale() const { return box.w / in_units(field_size.x); }
    float size(Length length) const { return in_units(length) * scale(); }
    ui::Vec2 at(ui::Vec2 in_field) const { return box.corner() + in_field * scale(); }
    ui::Vec2 at(Point point) const { return at(in_units(point)); }

    /// In ticks, and below zero for a tick that is yet to come.
    float since(Tick tick) const { return static_cast<float>(state.tick - tick - 1) + fraction; }
    /// What is left, from 1 to 0, of a time that ends at that tick.
    float left_of(Tick time, Tick until) const { return std::clamp(-since(until) / time, 0.0F, 1.0F); }
};

}  // namespace hanpan::dodge
