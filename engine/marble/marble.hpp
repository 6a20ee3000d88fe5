#pragma once

#include <vector>

#include "engine/core/game.hpp"
#include "engine/marble/actions.hpp"
#include "engine/marble/events.hpp"
#include "engine/marble/state.hpp"

namespace hanpan {
class Rules;
}

namespace hanpan::marble {

/// The property game: circle the board, build towns, charge tolls. See docs/games/marble.md.
struct Marble {
    using State = marble::State;
    using Action = marble::Action;
    using Event = marble::Event;
    using Refusal = marble::Refusal;

    static GameInfo info();
    static State start(const Setup& setup, Dice& dice, Events& events);
    static int seats(const State& state) { return state.players.count(); }
    static State view(const State& state, std::optional<Seat>) { return state; }
    static std::optional<Outcome> outcome(const State& state);
    static bool is_sound(const State& state);

    static bool is_asked(const State& state, Seat seat) { return seat == state.asked() && !victory(state); }
    static void candidates(const State& state, Seat seat, std::vector<Action>& actions);
    static std::optional<Refusal> refusal(const State& state, Seat seat, const Action& action);
    static Effect apply(State& state, Seat seat, const Action& action, Dice& dice, Events& events);
    static Action choose(const State& state, Seat seat, Level level, Dice& whim);
    static Chances chances(const State& view);
    static bool is_out(const State& state, Seat seat) { return state.players[seat].bankrupt; }
};

const Rules& rules();

}  // namespace hanpan::marble
