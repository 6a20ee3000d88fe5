#pragma once

#include "engine/core/game.hpp"
#include "engine/football/events.hpp"

namespace hanpan {
class Rules;
}

namespace hanpan::football {

/// American football with cards and dice: on every snap both coaches pick a card in secret.
struct Football {
    using State = football::State;
    using Action = football::Action;
    using Event = football::Event;
    using Refusal = football::Refusal;

    static GameInfo info();
    static State start(const Setup& setup, Dice& dice, Events& events);
    static int seats(const State&) { return 2; }
    static State view(const State& state, std::optional<Seat> viewer);
    static std::optional<Outcome> outcome(const State& state);
    static bool is_sound(const State& state);
    static void forget_picks(State& state) {
        state.picked = {false, false};
        state.pick = {std::nullopt, std::nullopt};
    }

    static bool is_asked(const State& view, Seat seat);
    static void candidates(const State& view, Seat seat, std::vector<Action>& actions);
    static std::optional<Refusal> refusal(const State& view, Seat seat, const Action& action);
    static Effect apply(State& state, Seat seat, const Action& action, Dice& dice, Events& events);
    static Action choose(const State& view, Seat seat, Level level, Dice& whim);
    static Chances chances(const State& view);
};

inline bool Football::is_asked(const State& view, Seat seat) {
    if (view.is_snap()) return !view.picked[seat];
    return view.phase != Phase::over && seat == view.offense;
}

inline std::optional<Refusal> Football::refusal(const State& view, Seat seat, const Action& action) {
    if (!is_asked(view, seat)) return Refusal::not_your_turn;
    if (const auto* call = std::get_if<Call>(&action)) {
        if (!cards_for(view, seat).contains(call->card)) return Refusal::wrong_card;
        return std::nullopt;
    }
    if (view.timeouts[seat] == 0) return Refusal::no_timeouts;
    if (view.phase != Phase::play || view.timed_out[seat]) return Refusal::no_timeout_now;
    return std::nullopt;
}

const Rules& rules();

}  // namespace hanpan::football
