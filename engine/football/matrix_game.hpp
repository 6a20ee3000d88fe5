#pragma once

#include "engine/core/inline_vector.hpp"
#include "engine/football/cards.hpp"

namespace hanpan::football {

/// A snap as a game for two: what each pair of cards is worth to the offense, whose gain is the defense's loss.
struct MatrixGame {
    struct Row {
        Card card{};
        std::array<double, defense_cards.size()> against{};
    };

    InlineVector<Row, offense_cards.size()> rows;
};

struct Solution {
    /// How often to call each card, so that knowing it is no help to the other side. Each side's add up to 1.
    EnumMap<Card, float> shares;
    double worth = 0;
};

/// What each card of either side is worth to the offense, against the other side's shares.
EnumMap<Card, double> worths_against(const MatrixGame& game, const EnumMap<Card, float>& shares);

/// The game must have a row.
Solution solve(const MatrixGame& game);

}  // namespace hanpan::football
