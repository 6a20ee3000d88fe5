#include "app/games/football/forecast.hpp"

#include <algorithm>
#include <cmath>

#include "app/text/grammar.hpp"
#include "engine/football/odds.hpp"

namespace hanpan::football {
namespace {

std::size_t bar_of(const Cell& cell) {
    constexpr std::array starts{0, 1, 4, 7, 10, 15, 25};
    if (cell.result == Result::interception || cell.result == Result::fumble) return 0;
    return std::ranges::upper_bound(starts, cell.yards.count()) - starts.begin();
}

void add_match_up(Spread& spread, Card play, Card defense, Yards to_gain, float share) {
    const int flags = odds_of(play, defense, to_gain).results[Result::flag];
    for_each_cell(play, defense, [&](const Cell& cell, int throws) {
        if (cell.result == Result::flag) return;
        const float chance = share * throws / (snap_throws - flags);
        const bool is_enough = cell.is_carry() && cell.yards >= to_gain;
        Spread::Bar& bar = spread.bars[bar_of(cell)];
        (is_enough ? bar.gains_enough : bar.falls_short) += chance;
        if (is_enough) spread.gains_enough += chance;
        if (cell.is_carry()) spread.average_yards += chance * cell.yards.count();
    });
}

long percent(double share) {
    return std::lround(100 * share);
}

long percent_of_pairs(int throws) {
    return percent(static_cast<double>(throws) / pair_throws);
}

std::string share_of_snaps(int throws) {
    return throws == 0 ? std::string(never) : with_one_decimal(100.0 * throws / snap_throws) + '%';
}

long average_punt() {
    double total = 0;
    for (int column = 0; column < columns; ++column) {
        total += playbook().kicks.punt[column].count() * throws_of_column(column);
    }
    return std::lround(total / pair_throws);
}

/// The coach's shares, given that the snap is a run or a pass. Where it is sure of a kick, the game plan's.
GamePlan expected_calls(const State& state, Seat seat) {
    constexpr float negligible = 0.01F;
    GamePlan shares = advise(state, seat).shares;
    float of_plays = 0;
    for (const Card play : plays) of_plays += shares[play];
    const GamePlan book = game_plan(state);
    for (const Card play : plays) shares[play] = of_plays > negligible ? shares[play] / of_plays : book[play];
    return shares;
}

}  // namespace

Forecast::Forecast(const State& state, Seat seat) : state_(state) {
    if (state.phase == Phase::try_choice) {
        state_.phase = Phase::two_point;
        state_.ball = two_point_spot;
    }
    if (!state_.is_snap()) return;
    expected_ = expected_calls(state_, seat);
    const auto spread_of = [&](Card card) -> Spread& { return spreads_[static_cast<std::size_t>(card)]; };
    for (Card play : plays) {
        for (Card defense : defense_cards) {
            add_match_up(spread_of(play), play, defense, state_.to_gain(), expected_[defense]);
            add_match_up(spread_of(defense), play, defense, state_.to_gain(), expected_[play]);
            Spread alone;
            add_match_up(alone, play, defense, state_.to_gain(), 1);
            stopped_[defense_cards.place_of(defense)][plays.place_of(play)] = 1 - alone.gains_enough;
        }
        spread_of(Card::two_point).gains_enough += expected_[play] * spread_of(play).gains_enough;
    }
}

const Spread* Forecast::spread(Card card) const {
    return plays.contains(card) || defense_cards.contains(card) ? &spreads_[static_cast<std::size_t>(card)] : nullptr;
}

std::string Forecast::summary(const text::Catalogue& say, Card card) const {
    const auto kick_from = [&](Yards ball) {
        const Yards length = field_goal_length(ball);
        return say("football.odds.good", {{"n", percent_of_pairs(throws_good_from(length))}, {"yards", length}});
    };
    const KickCharts& kicks = playbook().kicks;
    switch (card) {
    case Card::punt:
        if (average_punt() >= state_.to_goal().count()) return say("football.odds.punt.too_near");
        return say("football.odds.punt", {{"yards", average_punt()}});
    case Card::field_goal: return kick_from(state_.ball);
    case Card::extra_point: return kick_from(extra_point_spot);
    case Card::kneel:
    case Card::spike: return say.word("football.odds", card);
    case Card::deep:
        return say("football.odds.touchback",
                   {{"n", percent_of_pairs(throws_flying(kicks.kickoff, state_.to_goal()))}});
    case Card::onside:
        return say("football.odds.kept", {{"n", percent_of_pairs(throws_reaching(kicks.onside_kept_from))}});
    default: break;
    }
    const float chance = spreads_[static_cast<std::size_t>(card)].gains_enough;
    if (defense_cards.contains(card)) {
        return say("football.odds.stop", {{"n", percent(1 - chance)},
                                          {"runs", percent(stops(card, runs))},
                                          {"passes", percent(stops(card, passes))}});
    }
    return say(state_.is_goal_to_go() ? "football.odds.touchdown" : "football.odds.first_down",
               {{"n", percent(chance)}});
}

float Forecast::stops(Card defense, CardGroup calls) const {
    const float expected = total_of(expected_, calls);
    float total = 0;
    for (const Card play : calls) {
        const float share = expected > 0 ? expected_[play] / expected : 1.0F / calls.size();
        total += share * stopped_[defense_cards.place_of(defense)][plays.place_of(play)];
    }
    return total;
}

int Forecast::grade(Card defense, CardGroup calls) const {
    float worst = 1;
    float best = 0;
    for (const Card other : defense_cards) {
        worst = std::min(worst, stops(other, calls));
        best = std::max(best, stops(other, calls));
    }
    const float place = best > worst ? (stops(defense, calls) - worst) / (best - worst) : 1;
    return 1 + static_cast<int>(std::lround(place * (best_grade - 1)));
}

std::string with_one_decimal(double number) {
    const long tenths = std::lround(std::abs(number) * 10);
    return (number < 0 && tenths > 0 ? "−" : "") + std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

std::array<std::string, figures.size()> figures_of(Card play, Card defense, Yards to_gain) {
    const int modifier = playbook().modifier(play, defense);
    const Odds odds = odds_of(play, defense, to_gain);
    return {(modifier > 0 ? "+" : "") + text::numeral(modifier),
            with_one_decimal(odds.average_yards()),
            share_of_snaps(odds.gains_enough),
            share_of_snaps(odds.results[Result::incomplete]),
            share_of_snaps(odds.results[Result::sack]),
            share_of_snaps(odds.results[Result::interception]),
            share_of_snaps(odds.results[Result::fumble]),
            share_of_snaps(odds.results[Result::flag])};
}

}  // namespace hanpan::football
