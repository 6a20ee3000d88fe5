#include "engine/football/scouting.hpp"

#include <cmath>
#include <span>

#include "engine/football/clock.hpp"
#include "engine/football/expected_points.hpp"
#include "engine/football/odds.hpp"
#include "engine/football/situation.hpp"

namespace hanpan::football {
namespace {

/// Up to here each lead is a case of its own, since trailing by 3 is not at all like trailing by 4.
constexpr int widest_lead = 17;
constexpr float hopeless_lead = 60;

constexpr std::array spots{1, 5, 10, 20, 35, 50, 60, 65, 70, 80, 90, 95, 98, 99};
constexpr std::array distances{1, 2, 3, 5, 7, 10, 15, 25};
constexpr std::array times{0, 4, 8, 15, 25, 40, 60, 90, 120, 130, 180, 300, 500, 900, 1800};
constexpr std::array seconds_past_kneeling{0, 1, 10, 40, 120};

/// Numbers the signs in the order in which they are written down, whether or not they hold.
class Notes {
public:
    explicit Notes(Scouting& scouting) : scouting_(scouting) {}

    void amount(float strength) { one_of(1, 0, strength); }

    void one_of(int count, int which, float strength = 1) {
        mark(which, strength);
        scouting_.all_signs += count;
    }

    /// Shared between the marks on either side of the value, so that the model is smooth from one to the next.
    void along(std::span<const int> marks, int value, bool holds) {
        if (holds) {
            const auto above = std::lower_bound(marks.begin() + 1, marks.end() - 1, value);
            const float part = std::clamp(static_cast<float>(value - above[-1]) / (*above - above[-1]), 0.F, 1.F);
            const auto place = static_cast<int>(above - marks.begin());
            mark(place - 1, 1 - part);
            mark(place, part);
        }
        scouting_.all_signs += static_cast<int>(marks.size());
    }

private:
    void mark(int place, float strength) {
        if (strength != 0) scouting_.signs.push_back({scouting_.all_signs + place, strength});
    }

    Scouting& scouting_;
};

int half_of(const State& state) {
    return (state.quarter - 1) / 2;
}

/// As of the next snap.
int seconds_left_in_half(const State& state) {
    return std::max(0, (state.clock - state.huddle).count()) + (state.quarter_ends_half() ? 0 : state.minutes * 60);
}

float points_in_hand(const State& state) {
    constexpr float kicking_off = -0.7F;
    if (state.phase == Phase::kickoff) return kicking_off;
    if (state.phase != Phase::play) return 1 + kicking_off;
    return expected_points(state.ball, state.down, state.to_gain());
}

void note_field(Notes& notes, const State& state) {
    const bool is_play = state.phase == Phase::play;
    notes.one_of(count_of<Phase> - 1, static_cast<int>(state.phase));
    notes.along(spots, state.ball.count(), is_play);
    for (int down = 1; down <= last_down; ++down) {
        notes.along(distances, state.to_gain().count(), is_play && state.down == down);
    }
    notes.amount(is_play && state.is_goal_to_go());
    notes.amount(is_play ? static_cast<float>(throws_good_from(field_goal_length(state.ball))) / pair_throws : 0);
}

void note_clock(Notes& notes, const State& state) {
    const int left = seconds_left_in_half(state);
    for (int half = 0; half <= 2; ++half) notes.along(times, left, half_of(state) == half);
    const float lateness = std::max(0.F, 1 - left / 400.F);
    notes.amount(lateness * state.huddle.count() / slow_huddle.count());
    for (Seat seat : {state.offense, state.defense()}) {
        notes.amount(lateness * state.timeouts[seat] / timeouts_per_half);
        notes.amount(state.quarter == overtime && state.had_ball[seat]);
    }
    const bool receives_next_half = state.kicked_first == state.offense;
    notes.one_of(2, receives_next_half, half_of(state) == 0);
    const bool may_kneel = state.phase == Phase::play && state.quarter == 4 && state.lead_of(state.offense) > Points{};
    notes.along(seconds_past_kneeling, left - seconds_to_kneel_away(state).count(), may_kneel);
}

}  // namespace

Scouting scout(const State& state) {
    const int lead = state.lead_of(state.offense).count();
    const int left = seconds_left_in_half(state);
    const int left_in_game = left + (half_of(state) == 0 ? 2 * state.minutes * 60 : 0);
    const float in_hand = points_in_hand(state);

    Scouting scouting;
    scouting.rough_lead = std::clamp(lead + in_hand * std::min(1.F, left / 60.F), -hopeless_lead, hopeless_lead);
    scouting.steepness = 7.7F / std::sqrt(left_in_game + 40.F);
    Notes notes(scouting);
    notes.one_of(2 * widest_lead + 1, std::clamp(lead, -widest_lead, widest_lead) + widest_lead);
    notes.amount(scouting.rough_lead / 10);
    notes.amount(std::clamp(scouting.rough_lead * scouting.steepness / 2, -3.F, 3.F));
    notes.amount(2 * scouting.steepness);
    notes.amount(in_hand / 3);
    note_field(notes, state);
    note_clock(notes, state);
    return scouting;
}

}  // namespace hanpan::football
