#include "engine/football/football.hpp"

#include "engine/core/rules_of.hpp"
#include "engine/football/bots.hpp"
#include "engine/football/chances.hpp"
#include "engine/football/referee.hpp"

namespace hanpan::football {

GameInfo Football::info() {
    return {.id = "football", .options = {Option::number("minutes", 3, 15, 8)}};
}

State Football::start(const Setup& setup, Dice&, Events&) {
    const int minutes = setup.options.number("minutes");
    return {.clock = Seconds{minutes * 60}, .offense = setup.first, .kicked_first = setup.first, .minutes = minutes};
}

State Football::view(const State& state, std::optional<Seat> viewer) {
    State seen = state;
    for (Seat seat : every_seat(2)) {
        if (seat != viewer) seen.pick[seat].reset();
    }
    return seen;
}

std::optional<Outcome> Football::outcome(const State& state) {
    if (state.phase != Phase::over) return std::nullopt;
    Outcome outcome;
    for (Seat seat : every_seat(2)) {
        if (state.lead_of(seat) > Points{}) outcome.winners.push_back(seat);
    }
    return outcome;
}

bool Football::is_sound(const State& state) {
    const bool has_both_sides = state.score.full() && state.timeouts.full() && state.picked.full() &&
                                state.pick.full() && state.timed_out.full() && state.had_ball.full() &&
                                state.habits.full();
    return has_both_sides && std::ranges::all_of(every_seat(2), [&](Seat seat) {
               if (!state.picked[seat]) return !state.pick[seat];
               const bool is_own_card = !state.pick[seat] || cards_for(state, seat).contains(*state.pick[seat]);
               return state.is_snap() && !state.picked[rival_of(seat)] && is_own_card;
           });
}

void Football::candidates(const State& view, Seat seat, std::vector<Action>& actions) {
    for (Card card : cards_for(view, seat)) actions.emplace_back(Call{card});
    actions.emplace_back(CallTimeout{});
}

Effect Football::apply(State& state, Seat seat, const Action& action, Dice& dice, Events& events) {
    Referee referee(state, dice, events);
    const auto* call = std::get_if<Call>(&action);
    if (call == nullptr) {
        referee.grant_timeout(seat);
        return Effect::aside;
    }
    if (!state.is_snap()) {
        referee.call_alone(call->card);
        return Effect::settled;
    }
    state.picked[seat] = true;
    state.pick[seat] = call->card;
    if (!state.pick[rival_of(seat)]) {
        // A game carried on from a view has lost the rival's pick, if there was one, and asks for it again.
        state.picked[rival_of(seat)] = false;
        return Effect::answered;
    }
    const Card offense = *state.pick[state.offense];
    const Card defense = *state.pick[state.defense()];
    state.picked = {false, false};
    state.pick = {std::nullopt, std::nullopt};
    state.habits[state.offense].note(offense);
    state.habits[state.defense()].note(defense);
    referee.snap(offense, defense);
    return Effect::settled;
}

Action Football::choose(const State& view, Seat seat, Level level, Dice& whim) {
    return bot_action(view, seat, level, whim);
}

Chances Football::chances(const State& view) {
    return chances_with(view.offense, prospect_of(view, view.offense).chance);
}

const Rules& rules() {
    static const RulesOf<Football> instance;
    return instance;
}

}  // namespace hanpan::football
