#include "engine/football/best_play.hpp"

#include "engine/football/chances.hpp"
#include "engine/football/lookahead.hpp"
#include "engine/football/matrix_game.hpp"
#include "engine/football/odds.hpp"
#include "engine/football/situation.hpp"

namespace hanpan::football {
namespace {

/// Far less than a point is worth in a close game. It keeps the calls sensible once the game is decided.
constexpr float worth_of_point = 0.0005F;
/// An onside kick, a two-point try or a timeout must beat the usual call by more than the model's own error.
constexpr double clear_gain = 0.003;
/// The part of a rival's calls, habits aside, that is expected to follow the game plan, as most coaches' do.
constexpr float by_the_book = 0.7F;

/// Leaves out the calls that no coach would think of, which saves most of the work.
bool is_worth_a_thought(const State& state, Card card) {
    const bool is_last_minute = state.quarter_ends_half() && state.clock - state.huddle <= Seconds{60};
    switch (card) {
    case Card::punt: return state.down == last_down;
    case Card::field_goal:
        return (state.down == last_down || is_last_minute || state.quarter == overtime) &&
               throws_good_from(field_goal_length(state.ball)) > 0;
    case Card::kneel: return wins_by_kneeling(state) || (is_last_minute && state.down < last_down);
    case Card::spike: return is_last_minute && state.down < last_down && state.huddle > Seconds{};
    default: return true;
    }
}

MatrixGame game_at(const State& state) {
    Lookahead lookahead(state, worth_of_point);
    MatrixGame game;
    const auto add_row = [&](Card card) {
        MatrixGame::Row row{card};
        std::ranges::transform(defense_cards, row.against.begin(),
                               [&](Card defense) { return lookahead.after(card, defense); });
        // A certain win is worth more than any near certainty with points on top.
        if (card == Card::kneel && wins_by_kneeling(state)) row.against.fill(1 + 10 * worth_of_point);
        game.rows.push_back(row);
    };
    for (Card card : cards_for(state, state.offense)) {
        if (is_worth_a_thought(state, card)) add_row(card);
    }
    return game;
}

/// `foretold` is the part of the rival's call that is taken as known. For the rest, the rival is free to do its worst.
Advice answer(const State& view, Seat seat, const GamePlan& foretold) {
    const bool has_ball = seat == view.offense;
    const CardGroup rival_cards = has_ball ? defense_cards : offense_cards;
    const float free_part = 1 - total_of(foretold, rival_cards);
    const MatrixGame game = game_at(view);
    const auto known = worths_against(game, foretold);
    MatrixGame leaning = game;
    for (auto& row : leaning.rows) {
        for (Card defense : defense_cards) {
            double& worth = row.against[defense_cards.place_of(defense)];
            worth = free_part * worth + known[has_ball ? row.card : defense];
        }
    }

    Advice advice{.shares = solve(leaning).shares};
    for (Card card : rival_cards) advice.shares[card] = free_part * advice.shares[card] + foretold[card];
    const auto worths = worths_against(game, advice.shares);
    for (Card card : cards_for(view, seat)) {
        if (!is_worth_a_thought(view, card)) continue;
        advice.weighed.insert(card);
        advice.chance[card] = std::clamp(has_ball ? worths[card] : 1 - worths[card], 0.0, 1.0);
    }
    return advice;
}

double worth_of_calling(const State& view, Card card) {
    if (card != Card::two_point) return Lookahead(view, worth_of_point).after(card);
    State snap = view;
    snap.phase = Phase::two_point;
    snap.ball = two_point_spot;
    return solve(game_at(snap)).worth;
}

/// A kickoff or a try, where there is nobody to outguess.
Advice call_alone(const State& view) {
    const auto [usual, bold] = cards_for(view, view.offense);
    const double usual_worth = worth_of_calling(view, usual);
    const double bold_worth = worth_of_calling(view, bold);
    Advice advice{.weighed = {usual, bold}};
    advice.shares[bold_worth > usual_worth + clear_gain ? bold : usual] = 1;
    advice.chance[usual] = std::clamp(usual_worth, 0.0, 1.0);
    advice.chance[bold] = std::clamp(bold_worth, 0.0, 1.0);
    return advice;
}

GamePlan foretell_rival(const State& view, Seat seat) {
    const CardGroup cards = seat == view.offense ? defense_cards : plays;
    GamePlan foretold = view.habits[rival_of(seat)].foretell(cards);
    const float booked = by_the_book * (1 - total_of(foretold, cards));
    const GamePlan book = game_plan(view);
    for (Card card : cards) foretold[card] += booked * book[card];
    return foretold;
}

}  // namespace

Advice best_play(const State& view, Seat seat) {
    return view.is_snap() ? answer(view, seat, {}) : call_alone(view);
}

Advice advise(const State& view, Seat seat) {
    return view.is_snap() ? answer(view, seat, foretell_rival(view, seat)) : call_alone(view);
}

State after_timeout(State view, Seat seat) {
    view.huddle = {};
    --view.timeouts[seat];
    return view;
}

bool timeout_pays(const State& view, Seat seat) {
    constexpr Seconds earliest{300};
    if (view.huddle == Seconds{} || view.timeouts[seat] == 0) return false;
    if (!view.quarter_ends_half() || view.clock > earliest) return false;
    if (should_take_timeout(view, seat)) return true;
    return prospect_of(after_timeout(view, seat), seat).chance > prospect_of(view, seat).chance + clear_gain;
}

}  // namespace hanpan::football
