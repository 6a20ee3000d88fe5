#include "engine/marble/marble.hpp"

#include "engine/core/rules_of.hpp"
#include "engine/marble/board.hpp"
#include "engine/marble/referee.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {

GameInfo Marble::info() {
    return {.id = "marble",
            .fewest_seats = 2,
            .most_seats = most_players,
            .usual_seats = most_players,
            .options = {Option::number("rounds", 1, most_rounds, 25), Option::toggle("teams", most_players)}};
}

State Marble::start(const Setup& setup, Dice&, Events&) {
    State state{.turn = setup.first,
                .first = setup.first,
                .rounds = static_cast<std::uint8_t>(setup.options.number("rounds")),
                .teams = setup.options.is_on("teams")};
    for (const Seat seat : every_seat(setup.seats)) {
        state.players.push_back({.coins = board().opening_coins + late_start_bonus(seat, setup.first, setup.seats)});
    }
    state.deck = cards_not_held(state);
    return state;
}

std::optional<Outcome> Marble::outcome(const State& state) {
    if (const auto won = victory(state)) return Outcome{won->winners};
    return std::nullopt;
}

Effect Marble::apply(State& state, Seat, const Action& action, Dice& dice, Events& events) {
    Referee(state, dice, events).play(action);
    return Effect::settled;
}

const Rules& rules() {
    static const RulesOf<Marble> instance;
    return instance;
}

}  // namespace hanpan::marble
