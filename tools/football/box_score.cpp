#include "tools/football/box_score.hpp"

namespace hanpan::football {
namespace {

double percent_from(const std::vector<int>& gains, int least, int most = goal_line.count()) {
    return 100.0 * std::ranges::count_if(gains, [&](int yards) { return yards >= least && yards <= most; }) /
           gains.size();
}

double median_of(std::vector<int> gains) {
    const auto middle = gains.begin() + std::ssize(gains) / 2;
    std::ranges::nth_element(gains, middle);
    return *middle;
}

}  // namespace

void BoxScore::count(const State& before, const Events& events, const State& after) {
    for (const Event& event : events) {
        if (const auto* play = std::get_if<Play>(&event)) count_play(before, *play);
        if (const auto* kick = std::get_if<Kick>(&event)) count_kick(before, *kick, after);
    }
    if (after.phase != Phase::over) return;
    for (Points points : after.score) points_.add(points.count());
}

void BoxScore::count_play(const State& before, const Play& play) {
    if (play.result == Result::flag) return;
    const bool scores = play.yards == before.to_goal();
    if (play.is_try) return two_points_.add(scores);
    ++calls_[play.offense];
    ++calls_[play.defense];
    play_yards_.add(play.yards.count());
    if (before.down == 3) third_downs_.add(play.first_down || scores);
    if (runs.contains(play.offense) || play.result == Result::kneel) {
        if (play.result != Result::kneel) runs_.push_back(play.yards.count());
        return run_yards_.add(play.yards.count());
    }
    // The only fumble on a pass's chart is the passer's, behind the line.
    const bool is_sack = play.result == Result::sack || play.result == Result::fumble;
    sacked_.add(is_sack);
    if (is_sack) return;
    completed_.add(play.result == Result::complete);
    intercepted_.add(play.result == Result::interception);
    if (play.result == Result::complete) catches_.push_back(play.yards.count());
}

void BoxScore::count_kick(const State& before, const Kick& kick, const State& after) {
    const bool is_good = kick.result == KickResult::good;
    switch (kick.kind) {
    case KickKind::field_goal: return field_goals_[std::clamp(kick.yards.count() / 10 - 2, 0, 3)].add(is_good);
    case KickKind::extra_point: return extra_points_.add(is_good);
    case KickKind::onside: return onside_kicks_.add(kick.result == KickResult::kept);
    case KickKind::kickoff: return;
    case KickKind::punt:
        punt_yards_.add(kick.yards.count());
        if (after.phase == Phase::kickoff || after.phase == Phase::over) return;
        net_punt_yards_.add((from_other_end(after.ball) - before.ball).count());
    }
}

std::vector<Figure> BoxScore::main_figures() const {
    const double sides = points_.count;
    return {{"points", points_.value(), 22.8},
            {"plays", play_yards_.count / sides, 63.4},
            {"yards per play", play_yards_.value(), 5.43},
            {"yards per run", run_yards_.value(), 4.34},
            {"punts", punt_yards_.count / sides, 4.3},
            {"completions, %", completed_.percent(), 64.4},
            {"sacks per drop-back, %", sacked_.percent(), 6.5},
            {"interceptions per pass, %", intercepted_.percent(), 2.3},
            {"third downs made, %", third_downs_.percent(), 39.8},
            {"field goals under 30, %", field_goals_[0].percent(), 96},
            {"field goals in the 30s, %", field_goals_[1].percent(), 93},
            {"field goals in the 40s, %", field_goals_[2].percent(), 80}};
}

std::vector<Figure> BoxScore::finer_figures() const {
    return {{"runs that lose yards, %", percent_from(runs_, -goal_line.count(), -1), 8},
            {"runs of 0 to 3, %", percent_from(runs_, 0, 3), 48},
            {"runs of 4 to 9, %", percent_from(runs_, 4, 9), 32},
            {"runs of 10 to 19, %", percent_from(runs_, 10, 19), 9},
            {"runs of 20 or more, %", percent_from(runs_, 20), 3},
            {"median completion", median_of(catches_), 9},
            {"completions of 20 or more, %", percent_from(catches_, 20), 15},
            {"yards per punt", punt_yards_.value(), 43},
            {"net yards per punt", net_punt_yards_.value(), 39},
            {"field goals from 50, %", field_goals_[3].percent(), 67},
            {"extra points, %", extra_points_.percent(), 94},
            {"two-point tries, %", two_points_.percent(), 50},
            {"onside kicks, %", onside_kicks_.percent(), 10}};
}

double BoxScore::share_of(Card card) const {
    return static_cast<double>(calls_[card]) / play_yards_.count;
}

}  // namespace hanpan::football
