#include "engine/football/clock.hpp"

#include "engine/football/referee.hpp"

namespace hanpan::football {
namespace {

constexpr Seconds rush_to_spike{6};
constexpr Seconds time_for_a_score{180};
constexpr std::int8_t overtime_timeouts = 2;

}  // namespace

int scores_behind(const State& state, Seat seat) {
    return (std::max(0, -state.lead_of(seat).count()) + 7) / 8;
}

bool needs_time(const State& state, Seat seat) {
    if (!state.quarter_ends_half()) return false;
    if (state.quarter == 2) return seat == state.offense && state.clock <= two_minutes;
    if (state.lead_of(seat) == Points{}) return seat == state.offense && state.clock <= two_minutes;
    return state.lead_of(seat) < Points{} && state.clock <= time_for_a_score * scores_behind(state, seat);
}

void Referee::grant_timeout(Seat seat) {
    state_.huddle = {};
    state_.timed_out[seat] = true;
    events_.emplace_back(Timeout{seat, --state_.timeouts[seat]});
}

void Referee::break_huddle(Card offense) {
    take_off_clock(offense == Card::spike ? std::min(state_.huddle, rush_to_spike) : state_.huddle);
    state_.huddle = {};
    state_.timed_out = {false, false};
    // Nobody leads in overtime without having had the ball.
    for (Seat seat : state_.score.seats()) {
        if (state_.quarter == overtime && state_.lead_of(seat) > Points{}) state_.had_ball[seat] = true;
    }
}

/// True if that brought the two-minute warning.
bool Referee::take_off_clock(Seconds seconds) {
    const bool was_early = state_.clock > two_minutes;
    state_.clock = std::max(Seconds{}, state_.clock - seconds);
    const bool is_warning = state_.quarter_ends_half() && was_early && state_.clock <= two_minutes;
    if (is_warning) events_.emplace_back(Announcement{Notice::two_minute_warning});
    return is_warning;
}

void Referee::blow(Whistle whistle) {
    const bool is_warning = take_off_clock(whistle.took);
    if (is_overtime_decided()) return end_game();
    if (state_.phase == Phase::try_choice || state_.phase == Phase::two_point) return;
    if (state_.clock > Seconds{}) {
        if (whistle.clock_runs && !is_warning) start_huddle(whistle);
    } else if (whistle.defense_fouled) {
        events_.emplace_back(Announcement{Notice::untimed_down, state_.offense});
    } else {
        end_quarter();
    }
}

/// A huddle that would run out the quarter is dealt with now, so that a snap that is asked for is always played.
void Referee::start_huddle(Whistle whistle) {
    const bool hurries = !whistle.knelt && needs_time(state_, state_.offense);
    const bool stalls = whistle.knelt || needs_time(state_, state_.defense());
    state_.huddle = hurries ? hurried_huddle : stalls ? slow_huddle : usual_huddle;
    if (state_.quarter_ends_half() && state_.clock > two_minutes) {
        state_.huddle = std::min(state_.huddle, state_.clock - two_minutes);
    }
    if (state_.huddle < state_.clock) return;
    hurries&& state_.timeouts[state_.offense] > 0 ? grant_timeout(state_.offense) : end_quarter();
}

bool Referee::is_overtime_decided() const {
    return state_.quarter == overtime && std::ranges::any_of(state_.score.seats(), [&](Seat seat) {
               return state_.had_ball[seat] && state_.lead_of(seat) < Points{};
           });
}

void Referee::end_quarter() {
    state_.huddle = {};
    state_.clock = {};
    const bool is_level = state_.lead_of(state_.offense) == Points{};
    if (state_.quarter == overtime || (state_.quarter == 4 && !is_level)) return end_game();
    state_.clock = Seconds{state_.minutes * 60};
    switch (++state_.quarter) {
    case 2: events_.emplace_back(Announcement{Notice::second_quarter}); break;
    case 3: start_half(Notice::halftime, rival_of(state_.kicked_first), timeouts_per_half); break;
    case 4: events_.emplace_back(Announcement{Notice::fourth_quarter}); break;
    default: start_half(Notice::overtime_toss, Seat{dice_.draw(2)}, overtime_timeouts);
    }
}

void Referee::start_half(Notice notice, Seat kicker, std::int8_t timeouts) {
    state_.timeouts = {timeouts, timeouts};
    line_up(Phase::kickoff, kicker, kickoff_spot);
    events_.emplace_back(Announcement{notice, rival_of(kicker)});
}

void Referee::end_game() {
    state_.phase = Phase::over;
    events_.emplace_back(Announcement{Notice::final_whistle});
}

}  // namespace hanpan::football
