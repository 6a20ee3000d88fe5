#include "engine/football/odds.hpp"

namespace hanpan::football {
namespace {

constexpr int strongest_modifier = 4;

constexpr auto row_throws = [] {
    std::array<EnumMap<Row, int>, 2 * strongest_modifier + 1> throws{};
    for (int modifier = -strongest_modifier; modifier <= strongest_modifier; ++modifier) {
        for (int offense = 1; offense <= duel_die; ++offense) {
            for (int defense = 1; defense <= duel_die; ++defense) {
                ++throws[modifier + strongest_modifier][row_of(offense - defense + modifier)];
            }
        }
    }
    return throws;
}();

int throws_where(auto&& holds_for_column) {
    int throws = 0;
    for (int column = 0; column < columns; ++column) throws += holds_for_column(column) ? throws_of_column(column) : 0;
    return throws;
}

}  // namespace

const EnumMap<Row, int>& throws_of_rows(int modifier) {
    return row_throws.at(modifier + strongest_modifier);
}

Odds odds_of(Card play, Card defense, Yards to_gain) {
    Odds odds;
    for_each_cell(play, defense, [&](const Cell& cell, int throws) {
        odds.results[cell.result] += throws;
        if (!cell.is_carry()) return;
        odds.total_yards += cell.yards.count() * throws;
        if (cell.yards >= to_gain) odds.gains_enough += throws;
    });
    return odds;
}

int throws_flying(const Columns<Yards>& chart, Yards length) {
    return throws_where([&](int column) { return chart[column] >= length; });
}

int throws_good_from(Yards length) {
    return throws_flying(playbook().kicks.field_goal, length);
}

int throws_reaching(int sum) {
    return throws_where([&](int column) { return column + lowest_sum >= sum; });
}

}  // namespace hanpan::football
