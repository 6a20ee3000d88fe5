#pragma once

#include "engine/core/terms.hpp"
#include "tools/football/box_score.hpp"

/// Seeded measurements of the charts and the bots.
namespace hanpan::football {

/// Of games between two bots of one level, with the NFL's quarters.
BoxScore box_score_of(Level level, int games);

/// Where a card is the largest part of best play.
struct FinestHour {
    float share = 0;
    State position;

    bool operator==(const FinestHour&) const = default;
};

/// Among ordinary downs all over the field, at an even score and in the last minutes.
EnumMap<Card, FinestHour> finest_hours();

/// The share of games that `hard` wins, half in each seat, against a coach who calls this play or defense whenever
/// `normal` would call one, and is `normal` in all else.
double wins_against_one_card(Card card, int games);

}  // namespace hanpan::football
