#pragma once

#include "engine/dodge/events.hpp"

namespace hanpan {
class Rules;
}

namespace hanpan::dodge {

/// One to eight players dodge bullets together for as long as they can. docs/games/dodge.md has the rules.
struct Dodge {
    using State = dodge::State;
    using Event = dodge::Event;

    static GameInfo info();
    static State start(const Setup& setup, Dice& dice, Events& events);
    static int seats(const State& state) { return state.players.count(); }
    static State view(const State& state, std::optional<Seat>) { return state; }
    static std::optional<Outcome> outcome(const State& state);
    static bool is_sound(const State& state);

    static void tick(State& state, std::span<const Input> inputs, Dice& dice, Events& events);
    static void join(State& state, Seat seat, Events& events);
    static void leave(State& state, Seat seat, Events& events);
    static Input steer(const State& view, Seat seat, Level level, Dice& whim);
};
static_assert(RealTimeGame<Dodge>);

const Rules& rules();

}  // namespace hanpan::dodge
