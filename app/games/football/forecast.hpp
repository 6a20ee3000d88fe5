#pragma once

#include <string>

#include "app/text/catalogue.hpp"
#include "engine/football/best_play.hpp"

namespace hanpan::football {

/// How a card's snaps end, flags aside, against the calls that the coach expects of the rival.
struct Spread {
    struct Bar {
        float falls_short = 0;
        float gains_enough = 0;
    };

    /// Losses and turnovers, no gain, and then ever longer gains.
    std::array<Bar, 8> bars{};
    float gains_enough = 0;
    float average_yards = 0;
};

/// The odds that one side's cards show in one position.
class Forecast {
public:
    Forecast(const State& state, Seat seat);

    /// Null for a card with no chart on either side of it, such as a kick.
    const Spread* spread(Card card) const;
    /// "47% first down", or for a kick "81% from 44 yd".
    std::string summary(const text::Catalogue& say, Card card) const;
    /// The share of snaps that a defense stops short if the rival calls one of those plays, each as often as expected,
    /// or all alike if none is. So the summary's figure lies between that for runs and that for passes.
    float stops(Card defense, CardGroup calls) const;
    static constexpr int best_grade = 5;
    /// That share, from 1 for the worst of the defenses here to the best grade for the best. Runs seldom go far, so the
    /// shares themselves would make every defense look like one against runs.
    int grade(Card defense, CardGroup calls) const;

private:
    State state_;
    GamePlan expected_{};
    std::array<Spread, count_of<Card>> spreads_{};
    std::array<std::array<float, plays.size()>, defense_cards.size()> stopped_{};
};

/// 4.3 and −0.5
std::string with_one_decimal(double number);

/// What is told of one pair of cards.
constexpr std::array figures{"modifier", "average", "enough", "incomplete", "sack", "interception", "fumble", "flag"};

/// With the coach off there is only the first, which is a rule and not a chance.
constexpr int figures_shown(bool has_odds) {
    return has_odds ? static_cast<int>(figures.size()) : 1;
}

/// The figure for what cannot happen.
constexpr std::string_view never = "–";

/// In the order of `figures`.
std::array<std::string, figures.size()> figures_of(Card play, Card defense, Yards to_gain);

}  // namespace hanpan::football
