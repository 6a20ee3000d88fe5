#include "engine/football/situation.hpp"

#include "engine/football/clock.hpp"
#include "engine/football/expected_points.hpp"
#include "engine/football/playbook.hpp"

namespace hanpan::football {
namespace {

constexpr Yards longest_attempt{60};
constexpr Yards easy_attempt{42};
/// Coaches kick unless going for it is clearly better.
constexpr float caution = 0.5F;

Seconds clock_at_snap(const State& state) {
    return state.clock - state.huddle;
}

int lead(const State& state) {
    return state.lead_of(state.offense).count();
}

bool is_late(const State& state) {
    return state.quarter >= 4;
}

bool is_within(const State& state, Yards length) {
    return field_goal_length(state.ball) <= length;
}

bool would_three_points_do(const State& state) {
    return !is_late(state) || lead(state) >= -3;
}

Card kickoff_call(const State& state) {
    if (state.quarter != 4 || lead(state) >= 0) return Card::deep;
    const Seconds to_get_it_back{170 - 35 * state.timeouts[state.offense]};
    const Seconds to_catch_up = to_get_it_back + Seconds{150} * (scores_behind(state, state.offense) - 1);
    return state.clock < to_catch_up ? Card::onside : Card::deep;
}

Card try_call(const State& state) {
    constexpr std::array leads_for_two{-10, -5, -2, 1, 5};
    const bool two_matter = std::ranges::count(leads_for_two, lead(state)) > 0;
    return is_late(state) && two_matter ? Card::two_point : Card::extra_point;
}

bool has_room_to_kneel(const State& state) {
    return state.ball > Yards{last_down - state.down + 1};
}

bool should_kneel(const State& state) {
    if (state.quarter != 2) return wins_by_kneeling(state);
    return has_room_to_kneel(state) && state.down < last_down && state.clock <= Seconds{25} && state.ball < Yards{35};
}

bool should_kick_before_fourth_down(const State& state) {
    const bool wins_overtime = state.quarter == overtime && state.had_ball[state.defense()] && lead(state) > -3;
    if (wins_overtime && is_within(state, easy_attempt)) return true;
    const Seconds another_play = state.timeouts[state.offense] > 0 ? Seconds{8} : Seconds{14};
    return state.quarter_ends_half() && clock_at_snap(state) <= another_play && would_three_points_do(state) &&
           is_within(state, longest_attempt) && (!is_late(state) || lead(state) <= 0);
}

std::optional<Card> fourth_down_call(const State& state) {
    const bool is_last_chance = state.quarter == overtime || needs_time(state, state.offense);
    if (is_late(state) && lead(state) < 0 && is_last_chance) {
        const bool saves_a_score = (-lead(state) - 1) % 8 < 3;
        const bool is_worth_kicking = would_three_points_do(state) || (saves_a_score && state.clock > two_minutes);
        if (is_worth_kicking && is_within(state, Yards{56})) return Card::field_goal;
        return std::nullopt;
    }
    const float kicking = std::max(punt_worth(state.ball), field_goal_worth(state.ball));
    const bool kick_takes_lead = is_late(state) && lead(state) > -3 && is_within(state, easy_attempt);
    if (!kick_takes_lead && going_for_it_worth(state.ball, state.to_gain()) > kicking + caution) return std::nullopt;
    return better_kick(state);
}

bool should_spike(const State& state) {
    return needs_time(state, state.offense) && state.huddle > Seconds{} && state.timeouts[state.offense] == 0 &&
           state.down <= 2 && state.clock <= Seconds{40};
}

}  // namespace

bool is_last_snap(const State& state) {
    return needs_time(state, state.offense) && clock_at_snap(state) <= Seconds{5};
}

Seconds seconds_to_kneel_away(const State& state) {
    const int stoppages = state.timeouts[state.defense()] + (clock_at_snap(state) > two_minutes ? 1 : 0);
    return slow_huddle * std::max(0, last_down - state.down - stoppages) + Seconds{2};
}

bool wins_by_kneeling(const State& state) {
    return state.phase == Phase::play && state.quarter == 4 && lead(state) > 0 && has_room_to_kneel(state) &&
           clock_at_snap(state) <= seconds_to_kneel_away(state);
}

Card better_kick(const State& state) {
    return field_goal_worth(state.ball) > punt_worth(state.ball) ? Card::field_goal : Card::punt;
}

std::optional<Card> situational_call(const State& state) {
    if (state.phase == Phase::kickoff) return kickoff_call(state);
    if (state.phase == Phase::try_choice) return try_call(state);
    if (state.phase != Phase::play) return std::nullopt;
    if (should_kneel(state)) return Card::kneel;
    if (should_kick_before_fourth_down(state)) return Card::field_goal;
    if (should_spike(state)) return Card::spike;
    if (state.down == last_down && !is_last_snap(state)) return fourth_down_call(state);
    return std::nullopt;
}

bool should_take_timeout(const State& state, Seat seat) {
    if (state.huddle < hurried_huddle || state.timeouts[seat] == 0 || !needs_time(state, seat)) return false;
    if (seat != state.offense) return state.clock <= Seconds{200};
    const auto call = situational_call(state);
    return state.clock <= Seconds{50} && call != Card::punt && call != Card::kneel && call != Card::field_goal;
}

}  // namespace hanpan::football
