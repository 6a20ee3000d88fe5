#pragma once

#include <optional>
#include <vector>

#include "engine/core/game.hpp"
#include "engine/town/events.hpp"
#include "engine/town/state.hpp"

namespace hanpan {
class Rules;
}

namespace hanpan::town {

/// Two to five mayors throw dice, collect from their buildings and race to finish their landmarks.
struct Town {
    using State = town::State;
    using Action = town::Action;
    using Event = town::Event;
    using Refusal = town::Refusal;

    static GameInfo info();
    static State start(const Setup& setup, Dice& dice, Events& events);
    static int seats(const State& state) { return state.players.count(); }
    static State view(const State& state, std::optional<Seat>) { return state; }
    static std::optional<Outcome> outcome(const State& state);
    static bool is_sound(const State& state);

    static bool is_asked(const State& state, Seat seat) { return state.phase != Phase::over && seat == state.turn; }
    static void candidates(const State& state, Seat seat, std::vector<Action>& actions);
    static std::optional<Refusal> refusal(const State& state, Seat seat, const Action& action);
    static Effect apply(State& state, Seat seat, const Action& action, Dice& dice, Events& events);
    static Action choose(const State& state, Seat seat, Level level, Dice& whim);
    static Chances chances(const State& view);
};

bool may_reroll(const State& state);
bool may_add(const State& state);

const Rules& rules();

}  // namespace hanpan::town
