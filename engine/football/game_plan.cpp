#include "engine/football/game_plan.hpp"

#include <cmath>
#include <map>

#include "engine/football/clock.hpp"
#include "engine/football/expected_points.hpp"
#include "engine/football/odds.hpp"
#include "engine/football/situation.hpp"

namespace hanpan::football {
namespace {

constexpr int rounds_of_outguessing = 24;
/// A card worth this many points less than another is called about a third as often.
constexpr float tolerance = 0.05F;
constexpr Yards usual_interception_return{12};

/// What each way for the snap to end is worth to the offense, in points.
class Stakes {
public:
    explicit Stakes(const State& state)
        : ball_(state.ball),
          down_(state.down),
          to_gain_(state.to_gain()),
          is_all_or_nothing_(state.phase == Phase::two_point || is_last_snap(state)),
          stopped_clock_(worth_of_stopping_clock(state)) {}

    float of(const Cell& cell) const {
        if (is_all_or_nothing_) return cell.is_carry() && cell.yards >= from_other_end(ball_) ? touchdown_worth : 0;
        return on_field(cell) + (cell.stops_clock() ? stopped_clock_ : 0);
    }

    auto operator<=>(const Stakes&) const = default;

private:
    static float worth_of_stopping_clock(const State& state) {
        if (needs_time(state, state.offense)) return state.clock <= Seconds{60} ? 0.5F : 0.25F;
        return needs_time(state, state.defense()) ? -0.4F : 0;
    }

    float on_field(const Cell& cell) const {
        const Yards spot = ball_ + cell.yards;
        switch (cell.result) {
        case Result::interception: return turnover_worth(spot - usual_interception_return);
        case Result::fumble: return (turnover_worth(spot) + after(Yards{}, down_ + 1)) / 2;
        case Result::flag: return after_flag(playbook().penalties[*cell.foul]);
        default: return after(cell.yards, down_ + 1);
        }
    }

    float after_flag(const Penalty& penalty) const {
        const Yards yards = penalty.walked_from(ball_);
        return penalty.gives_first_down ? first_down_worth(ball_ + yards) : after(yards, down_);
    }

    float after(Yards yards, int down) const {
        const Yards spot = ball_ + yards;
        return yards >= to_gain_ ? first_down_worth(spot) : expected_points(spot, down, to_gain_ - yards);
    }

    Yards ball_;
    int down_;
    Yards to_gain_;
    bool is_all_or_nothing_;
    float stopped_clock_;
};

using Payoffs = std::array<std::array<float, defense_cards.size()>, plays.size()>;

Payoffs payoffs_for(const Stakes& stakes) {
    const Playbook& book = playbook();
    Payoffs payoffs{};
    for (Card play : plays) {
        EnumMap<Row, float> row_worth;
        for (Row row : every<Row>) {
            for (int column = 0; column < columns; ++column) {
                row_worth[row] += stakes.of(book.chart(play)[row][column]) * throws_of_column(column);
            }
        }
        for (Card defense : defense_cards) {
            const auto& throws = throws_of_rows(book.modifier(play, defense));
            float& payoff = payoffs[plays.place_of(play)][defense_cards.place_of(defense)];
            for (Row row : every<Row>) payoff += row_worth[row] * throws[row] / snap_throws;
        }
    }
    return payoffs;
}

/// Moves a side's shares a step towards the cards that are worth most to it.
void lean(GamePlan& plan, CardGroup cards, GamePlan worth, float step) {
    float best = worth[cards.first];
    for (Card card : cards) best = std::max(best, worth[card]);
    float total = 0;
    for (Card card : cards) total += worth[card] = std::exp((worth[card] - best) / tolerance);
    for (Card card : cards) plan[card] += (worth[card] / total - plan[card]) * step;
}

/// Smooth fictitious play: each side answers, again and again, what the other has done so far.
GamePlan plan_for(const Stakes& stakes) {
    const Payoffs payoffs = payoffs_for(stakes);
    GamePlan plan;
    for (int round = 0; round < rounds_of_outguessing; ++round) {
        GamePlan worth;
        for (Card play : plays) {
            for (Card defense : defense_cards) {
                const float payoff = payoffs[plays.place_of(play)][defense_cards.place_of(defense)];
                worth[play] += payoff * plan[defense];
                worth[defense] -= payoff * plan[play];
            }
        }
        const float step = 2.F / (round + 2);
        lean(plan, plays, worth, step);
        lean(plan, defense_cards, worth, step);
    }
    return plan;
}

}  // namespace

GamePlan game_plan(const State& state) {
    // The same few thousand downs come up again and again.
    thread_local std::map<Stakes, GamePlan> plans;
    const auto [known, is_new] = plans.try_emplace(Stakes(state));
    if (is_new) known->second = plan_for(known->first);
    return known->second;
}

}  // namespace hanpan::football
