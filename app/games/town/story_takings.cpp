#include "app/games/town/story_takings.hpp"

#include <algorithm>

#include "engine/town/forecast.hpp"

namespace hanpan::town {
namespace {

State without_red_cards(State state) {
    for (const Card card : every<Card>) {
        if (face_of(card).colour != Colour::red) continue;
        for (Player& player : state.players) player.cards[card] = 0;
    }
    return state;
}

}  // namespace

Takings takings_of(const State& state, Seat seat, int total) {
    const Seat rival = seat.next(state.players.count());
    // What that one rival's purple cards would take says nothing of the others' throws.
    State harmless = state;
    harmless.players[rival].cards = {};
    const Forecast claimed = forecast(harmless, rival, total);
    const Coins net = forecast(state, seat, total).gain[seat];
    const Coins whole = forecast(without_red_cards(state), seat, total).gain[seat];
    return {net, claimed.gain[seat] + claimed.unpaid[seat], std::max(Coins{0}, whole - net)};
}

}  // namespace hanpan::town
