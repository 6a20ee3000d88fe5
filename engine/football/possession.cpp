#include "engine/football/referee.hpp"

namespace hanpan::football {
namespace {

constexpr Yards free_kick_spot{20};

}  // namespace

const Columns<Yards>& return_chart(ReturnKind kind) {
    const KickCharts& charts = playbook().kicks;
    switch (kind) {
    case ReturnKind::kickoff: return charts.kickoff_return;
    case ReturnKind::punt: return charts.punt_return;
    case ReturnKind::interception: return charts.interception_return;
    default: return charts.fumble_return;
    }
}

void Referee::line_up(Phase phase, Seat seat, Yards ball) {
    state_.phase = phase;
    state_.offense = seat;
    state_.ball = ball;
    state_.down = 1;
    state_.to_go = std::min(yards_for_first_down, state_.to_goal());
}

void Referee::begin_series(Yards ball) {
    line_up(Phase::play, state_.offense, ball);
}

/// `ball` is counted from the goal line of the side that gets it. A try that changes hands is simply over.
void Referee::hand_over(Yards ball) {
    if (state_.phase == Phase::two_point) return line_up_kickoff();
    end_possession();
    line_up(Phase::play, state_.defense(), ball);
}

void Referee::line_up_kickoff(Yards from) {
    end_possession();
    line_up(Phase::kickoff, state_.offense, from);
}

/// Kicking off is no possession.
void Referee::end_possession() {
    if (state_.quarter == overtime && state_.phase != Phase::kickoff) state_.had_ball[state_.offense] = true;
}

/// The defense has the ball at `from`, counted from its own goal line.
void Referee::run_back(ReturnKind kind, Yards from, Yards bonus) {
    const Seat seat = state_.defense();
    Yards spot = from;
    if (from < goal_line) {
        Return back{.seat = seat, .kind = kind, .dice = throw_pair(), .from = from};
        const Yards run = return_chart(kind)[column_of(back.dice)];
        // A fair catch stays one, however many blockers there are.
        if (run > Yards{}) spot = std::min(from + run + bonus, goal_line);
        back.touchback = from <= Yards{} && spot <= touchback_spot;
        back.yards = back.touchback ? Yards{} : spot - from;
        if (back.touchback) spot = touchback_spot;
        events_.emplace_back(back);
    }
    spot < goal_line ? hand_over(spot) : reach_end_zone(seat);
}

void Referee::reach_end_zone(Seat seat) {
    if (state_.phase == Phase::two_point) {
        award(seat, ScoreKind::two_point);
        line_up_kickoff();
        return;
    }
    if (seat != state_.offense) end_possession();
    award(seat, ScoreKind::touchdown);
    line_up(Phase::try_choice, seat, two_point_spot);
}

void Referee::concede_safety() {
    award(state_.defense(), ScoreKind::safety);
    line_up_kickoff(free_kick_spot);
}

void Referee::award(Seat seat, ScoreKind kind) {
    const Points points = points_for[kind];
    state_.score[seat] += points;
    events_.emplace_back(Score{seat, kind, points});
}

}  // namespace hanpan::football
