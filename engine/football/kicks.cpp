#include "engine/football/referee.hpp"

namespace hanpan::football {
namespace {

constexpr Yards kickoff_touchback{25};
constexpr Yards punter_depth{10};
constexpr Yards last_yard{99};

bool is_blocked(const Kick& kick) {
    return kick.defense && sum_of(kick.dice) <= playbook().defenses[*kick.defense].blocks_up_to;
}

void aim_at_posts(Kick& kick) {
    kick.yards = field_goal_length(kick.from);
    const bool is_good = kick.yards <= playbook().kicks.field_goal[column_of(kick.dice)];
    kick.result = is_good ? KickResult::good : KickResult::missed;
    if (is_blocked(kick)) kick.result = KickResult::blocked;
}

void send_downfield(Kick& kick, const Columns<Yards>& chart) {
    kick.yards = std::min(chart[column_of(kick.dice)], from_other_end(kick.from));
    kick.result = kick.from + kick.yards == goal_line ? KickResult::touchback : KickResult::fielded;
}

}  // namespace

void Referee::call_alone(Card card) {
    state_.phase == Phase::kickoff ? kick_off(card) : choose_try(card);
}

void Referee::kick_off(Card card) {
    break_huddle(card);
    blow(card == Card::onside ? kick_onside() : kick_deep());
}

void Referee::choose_try(Card card) {
    if (card == Card::extra_point) {
        kick_extra_point();
        blow({});
    } else {
        events_.emplace_back(Announcement{Notice::going_for_two, state_.offense});
        line_up(Phase::two_point, state_.offense, two_point_spot);
    }
}

Referee::Whistle Referee::kick_deep() {
    Kick kick = begin_kick(KickKind::kickoff);
    send_downfield(kick, playbook().kicks.kickoff);
    events_.emplace_back(kick);
    if (kick.result == KickResult::touchback) {
        hand_over(kickoff_touchback);
        return {};
    }
    run_back(ReturnKind::kickoff, from_other_end(kick.from + kick.yards));
    return {.took = Seconds{6}};
}

Referee::Whistle Referee::kick_onside() {
    const KickCharts& charts = playbook().kicks;
    Kick kick = begin_kick(KickKind::onside);
    kick.yards = std::min(charts.onside[column_of(kick.dice)], last_yard - kick.from);
    kick.result = sum_of(kick.dice) >= charts.onside_kept_from ? KickResult::kept : KickResult::fielded;
    events_.emplace_back(kick);
    // Even a kick that the receivers lose was their chance at the ball, which matters in overtime.
    hand_over(from_other_end(kick.from + kick.yards));
    if (kick.result == KickResult::kept) hand_over(kick.from + kick.yards);
    return {.took = Seconds{3}};
}

Referee::Whistle Referee::punt(Card defense) {
    Kick kick = begin_kick(KickKind::punt, defense);
    if (is_blocked(kick)) {
        kick.result = KickResult::blocked;
        kick.yards = -std::min(punter_depth, kick.from);
    } else {
        send_downfield(kick, playbook().kicks.punt);
    }
    events_.emplace_back(kick);
    const Yards lands = from_other_end(kick.from + kick.yards);
    if (kick.result == KickResult::touchback) {
        hand_over(touchback_spot);
    } else if (kick.result == KickResult::blocked) {
        run_back(ReturnKind::loose_ball, lands);
    } else {
        run_back(ReturnKind::punt, lands, playbook().defenses[defense].return_bonus);
    }
    return {.took = Seconds{9}};
}

Referee::Whistle Referee::kick_field_goal(Card defense) {
    Kick kick = begin_kick(KickKind::field_goal, defense);
    aim_at_posts(kick);
    events_.emplace_back(kick);
    if (kick.result == KickResult::good) {
        award(state_.offense, ScoreKind::field_goal);
        line_up_kickoff();
    } else {
        hand_over(spot_after_miss(kick.from));
    }
    return {.took = Seconds{5}};
}

void Referee::kick_extra_point() {
    Kick kick = begin_kick(KickKind::extra_point);
    kick.from = extra_point_spot;
    aim_at_posts(kick);
    events_.emplace_back(kick);
    if (kick.result == KickResult::good) award(state_.offense, ScoreKind::extra_point);
    line_up_kickoff();
}

Kick Referee::begin_kick(KickKind kind, std::optional<Card> defense) {
    return {.seat = state_.offense, .kind = kind, .defense = defense, .dice = throw_pair(), .from = state_.ball};
}

Pair Referee::throw_pair() {
    return {static_cast<std::int8_t>(dice_.roll(column_die)), static_cast<std::int8_t>(dice_.roll(column_die))};
}

}  // namespace hanpan::football
