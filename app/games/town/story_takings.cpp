#include "app/games/town/story_takings.hpp"

#include "engine/town/forecast.hpp"

namespace hanpan::town {

Takings takings_of(const State& state, Seat seat, int total) {
    const Seat rival = seat.next(state.players.count());
    // What that one rival's purple cards would take says nothing of the others' throws.
    State harmless = state;
    harmless.players[rival].cards = {};
    const Forecast claimed = forecast(harmless, rival, total);
    return {forecast(state, seat, total).gain[seat], claimed.gain[seat] + claimed.unpaid[seat]};
}

}  // namespace hanpan::town
