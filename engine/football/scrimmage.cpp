#include "engine/football/referee.hpp"

namespace hanpan::football {
namespace {

constexpr Yards deepest_catch{109};

Seconds length_of(const Play& play) {
    if (play.result == Result::spike) return Seconds{1};
    if (play.result == Result::kneel) return Seconds{2};
    return Seconds{6 + std::max(0, play.yards.count()) / 10};
}

}  // namespace

void Referee::snap(Card offense, Card defense) {
    break_huddle(offense);
    if (offense == Card::punt) {
        blow(punt(defense));
    } else if (offense == Card::field_goal) {
        blow(kick_field_goal(defense));
    } else if (state_.phase == Phase::two_point) {
        run_play(offense, defense);
        blow({});
    } else {
        blow(run_play(offense, defense));
    }
}

Referee::Whistle Referee::run_play(Card offense, Card defense) {
    Play play{.seat = state_.offense,
              .offense = offense,
              .defense = defense,
              .from = state_.ball,
              .is_try = state_.phase == Phase::two_point};
    const Cell cell = throw_for(play);
    play.result = cell.result;
    play.foul = cell.foul;
    if (cell.result == Result::flag) return enforce(play);
    if (cell.result == Result::fumble) return fumble(play, cell.yards);
    if (cell.result == Result::interception) {
        events_.emplace_back(play);
        run_back(ReturnKind::interception, from_other_end(std::min(state_.ball + cell.yards, deepest_catch)));
        return {.took = Seconds{9}};
    }
    play.yards = std::clamp(cell.yards, -state_.ball, state_.to_goal());
    play.out_of_bounds = cell.out_of_bounds && play.yards < state_.to_goal();
    play.first_down = gains_first_down(play.yards);
    events_.emplace_back(play);
    const bool goes_on = end_down(play.yards);
    return {.took = length_of(play), .clock_runs = goes_on && !cell.stops_clock(), .knelt = offense == Card::kneel};
}

Cell Referee::throw_for(Play& play) {
    if (play.offense == Card::kneel) return {.result = Result::kneel, .yards = Yards{-1}};
    if (play.offense == Card::spike) return {.result = Result::spike};
    for (int sides : {duel_die, duel_die, column_die, column_die}) {
        play.dice.push_back(static_cast<std::int8_t>(dice_.roll(sides)));
    }
    return play.cell();
}

Referee::Whistle Referee::enforce(Play play) {
    const Penalty& penalty = playbook().penalties[*play.foul];
    play.yards = penalty.walked_from(state_.ball);
    play.first_down = !play.is_try && (penalty.gives_first_down || gains_first_down(play.yards));
    events_.emplace_back(play);
    if (play.first_down) {
        begin_series(state_.ball + play.yards);
    } else {
        state_.to_go = state_.to_gain() - play.yards;
        state_.ball += play.yards;
        if (play.is_try) state_.to_go = state_.to_goal();
    }
    return {.took = Seconds{4}, .defense_fouled = penalty.is_on_defense()};
}

Referee::Whistle Referee::fumble(Play play, Yards yards) {
    // A ball that had crossed the goal line would be a touchdown already, so it comes loose short of it.
    play.yards = std::clamp(yards, -state_.ball, state_.to_goal() - Yards{1});
    const Pair dice = throw_pair();
    const bool is_kept = sum_of(dice) >= playbook().kicks.fumble_kept_from;
    play.first_down = is_kept && gains_first_down(play.yards);
    events_.emplace_back(play);
    events_.emplace_back(Recovery{is_kept ? state_.offense : state_.defense(), dice, !is_kept});
    if (is_kept) return {.took = Seconds{7}, .clock_runs = end_down(play.yards)};
    run_back(ReturnKind::loose_ball, from_other_end(state_.ball + play.yards));
    return {.took = Seconds{9}};
}

bool Referee::gains_first_down(Yards yards) const {
    return state_.phase == Phase::play && yards >= state_.to_go && yards < state_.to_goal();
}

/// Spots the ball. True if the offense has another snap.
bool Referee::end_down(Yards yards) {
    const Yards spot = state_.ball + yards;
    if (spot >= goal_line) {
        reach_end_zone(state_.offense);
    } else if (state_.phase == Phase::two_point) {
        line_up_kickoff();
    } else if (spot <= Yards{}) {
        concede_safety();
    } else if (gains_first_down(yards)) {
        begin_series(spot);
        return true;
    } else if (state_.down == last_down) {
        events_.emplace_back(Announcement{Notice::turnover_on_downs, state_.defense()});
        hand_over(from_other_end(spot));
    } else {
        ++state_.down;
        state_.to_go = state_.to_gain() - yards;
        state_.ball = spot;
        return true;
    }
    return false;
}

}  // namespace hanpan::football
