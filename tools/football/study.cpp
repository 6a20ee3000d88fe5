#include "tools/football/study.hpp"

#include "engine/football/best_play.hpp"
#include "tests/engine/football/bot_games.hpp"

namespace hanpan::football {
namespace {

std::vector<State> usual_positions() {
    struct Moment {
        int quarter, seconds, lead;
    };
    std::vector<State> positions;
    for (Moment moment : {Moment{1, 400, 0}, Moment{4, 50, -4}, Moment{4, 170, 4}}) {
        for (int ball : {5, 25, 50, 70, 85, 92, 96, 99}) {
            for (int down = 1; down <= last_down; ++down) {
                for (int to_go : {1, 3, 6, 10, 15}) {
                    State state = opening();
                    state.phase = Phase::play;
                    state.quarter = moment.quarter;
                    state.clock = Seconds{moment.seconds};
                    state.score = {Points{10 + moment.lead}, Points{10}};
                    state.ball = Yards{ball};
                    state.down = down;
                    state.to_go = std::min(Yards{down == 1 ? 10 : to_go}, state.to_goal());
                    if (positions.empty() || positions.back() != state) positions.push_back(state);
                }
            }
        }
    }
    return positions;
}

}  // namespace

BoxScore box_score_of(Level level, int games) {
    SeededDice dice(1);
    BoxScore box;
    for (int game = 0; game < games; ++game) {
        play_out(opening(15), dice, bots(level, level, dice), [&](const auto&... move) { box.count(move...); });
    }
    return box;
}

EnumMap<Card, FinestHour> finest_hours() {
    EnumMap<Card, FinestHour> hours;
    for (const State& state : usual_positions()) {
        const GamePlan shares = best_play(state, state.offense).shares;
        // Against a kick, the defense's card hardly matters.
        if (shares[Card::punt] + shares[Card::field_goal] > 0) continue;
        for (Card card : every<Card>) {
            if (shares[card] > hours[card].share) hours[card] = {shares[card], state};
        }
    }
    return hours;
}

double wins_against_one_card(Card card, int games) {
    const CardGroup replaced = plays.contains(card) ? plays : defense_cards;
    SeededDice dice(2);
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        const Seat hard{game % 2};
        const auto choose = [&](const State& view, Seat seat) -> Action {
            const Action action = Football::choose(view, seat, seat == hard ? Level::hard : Level::normal, dice);
            const auto* call = std::get_if<Call>(&action);
            return seat != hard && call != nullptr && replaced.contains(call->card) ? Call{card} : action;
        };
        wins += play_out(opening(), dice, choose, unwatched).lead_of(hard) > Points{};
    }
    return static_cast<double>(wins) / games;
}

}  // namespace hanpan::football
