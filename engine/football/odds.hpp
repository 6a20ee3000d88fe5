#pragma once

#include "engine/football/playbook.hpp"

/// Exact odds, as counts of equally likely throws.
namespace hanpan::football {

inline constexpr int duel_throws = duel_die * duel_die;
inline constexpr int pair_throws = column_die * column_die;
inline constexpr int snap_throws = duel_throws * pair_throws;

/// Of the 144 throws of two D12s.
constexpr int throws_of_column(int column) {
    return std::min(column + 1, columns - column);
}

/// Of the 100 throws of two D10s.
const EnumMap<Row, int>& throws_of_rows(int modifier);

/// Calls `visit(cell, throws)` for each cell of the play's chart. The throws add up to 14,400.
void for_each_cell(Card play, Card defense, auto&& visit) {
    const Playbook& book = playbook();
    const auto& rows = throws_of_rows(book.modifier(play, defense));
    for (Row row : every<Row>) {
        for (int column = 0; column < columns; ++column) {
            visit(book.chart(play)[row][column], rows[row] * throws_of_column(column));
        }
    }
}

/// How the 14,400 throws of one pair of cards fall.
struct Odds {
    EnumMap<Result, int> results;
    int gains_enough = 0;  ///< Runs and catches that reach the line to gain.
    int total_yards = 0;   ///< Of runs, catches and sacks, on a field with no end.

    /// Per throw that is not a flag.
    double average_yards() const { return static_cast<double>(total_yards) / (snap_throws - results[Result::flag]); }
};

Odds odds_of(Card play, Card defense, Yards to_gain);

/// Of 144 throws, those on which a kick goes at least this far.
int throws_flying(const Columns<Yards>& chart, Yards length);

/// Of 144 throws, those that put a kick of this length through the posts, if nobody blocks it.
int throws_good_from(Yards length);

/// Of 144 throws, those whose sum is at least this.
int throws_reaching(int sum);

}  // namespace hanpan::football
