#pragma once

#include "engine/football/football.hpp"

namespace hanpan::football {

inline State opening(int minutes = 8, Seat first = Seat{0}) {
    static const GameInfo info = Football::info();
    Setup setup{.first = first, .options = Options(info.options)};
    setup.options.set("minutes", std::to_string(minutes));
    SeededDice dice(0);
    Events events;
    return Football::start(setup, dice, events);
}

/// Plays to the end. `choose(view, seat)` gives each action, and `watch(before, events, after)` sees what it did.
State play_out(State state, Dice& dice, auto&& choose, auto&& watch) {
    Events events;
    while (state.phase != Phase::over) {
        const Seat seat = Football::is_asked(state, state.offense) ? state.offense : state.defense();
        const State before = state;
        events.clear();
        Football::apply(state, seat, choose(Football::view(state, seat), seat), dice, events);
        watch(before, events, state);
    }
    return state;
}

inline auto bots(Level first, Level second, Dice& whim) {
    return [=, &whim](const State& view, Seat seat) -> Action {
        const Level level = seat == Seat{0} ? first : second;
        if (level == Level::random) return whim.one_of(legal_actions<Football>(view, seat));
        return Football::choose(view, seat, level, whim);
    };
}

inline void unwatched(const State&, const Events&, const State&) {}

}  // namespace hanpan::football
