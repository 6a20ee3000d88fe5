#include "engine/football/matrix_game.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

namespace hanpan::football {
namespace {

constexpr std::size_t width = defense_cards.size();
constexpr double negligible = 1e-9;

/// The simplex method on a game whose worths are scaled to lie from 1 to 2. Each row and column is labelled with a
/// card, and each pivot swaps two labels; the cards that end up on the other edge are the ones to call.
class Tableau {
public:
    explicit Tableau(const MatrixGame& game) : height_(game.rows.size()) {
        double most = least_ = game.rows[0].against[0];
        for (const auto& row : game.rows) {
            least_ = std::min(least_, std::ranges::min(row.against));
            most = std::max(most, std::ranges::max(row.against));
        }
        range_ = std::max(most - least_, negligible);
        for (std::size_t row = 0; row < height_; ++row) {
            row_cards_[row] = game.rows[row].card;
            std::ranges::transform(game.rows[row].against, cells_[row].begin(),
                                   [&](double worth) { return 1 + (worth - least_) / range_; });
            cells_[row][width] = 1;
        }
        std::ranges::copy(defense_cards, column_cards_.begin());
        std::fill_n(cells_[height_].begin(), width, -1);
    }

    /// Of equal choices the earliest card is taken, which is Bland's rule against going round in circles.
    std::optional<std::size_t> column_to_improve() const {
        std::optional<std::size_t> best;
        for (std::size_t column = 0; column < width; ++column) {
            if (cells_[height_][column] > -negligible) continue;
            if (!best || column_cards_[column] < column_cards_[*best]) best = column;
        }
        return best;
    }

    std::size_t tightest_row(std::size_t column) const {
        std::size_t best = 0;
        double least_room = std::numeric_limits<double>::infinity();
        for (std::size_t row = 0; row < height_; ++row) {
            if (cells_[row][column] < negligible) continue;
            const double room = std::max(0.0, cells_[row][width]) / cells_[row][column];
            if (room > least_room || (room == least_room && row_cards_[row] > row_cards_[best])) continue;
            least_room = room;
            best = row;
        }
        return best;
    }

    void pivot(std::size_t on_row, std::size_t on_column) {
        auto& pivots = cells_[on_row];
        const double divisor = std::exchange(pivots[on_column], 1);
        for (double& cell : pivots) cell /= divisor;
        for (std::size_t row = 0; row <= height_; ++row) {
            if (row == on_row) continue;
            const double times = std::exchange(cells_[row][on_column], 0);
            for (std::size_t column = 0; column <= width; ++column) cells_[row][column] -= times * pivots[column];
        }
        std::swap(row_cards_[on_row], column_cards_[on_column]);
    }

    Solution solution() const {
        const double total = cells_[height_][width];
        Solution solved{.worth = least_ + (1 / total - 1) * range_};
        for (std::size_t column = 0; column < width; ++column) {
            const Card card = column_cards_[column];
            if (offense_cards.contains(card)) solved.shares[card] = std::max(0.0, cells_[height_][column] / total);
        }
        for (std::size_t row = 0; row < height_; ++row) {
            const Card card = row_cards_[row];
            if (defense_cards.contains(card)) solved.shares[card] = std::max(0.0, cells_[row][width] / total);
        }
        return solved;
    }

private:
    std::size_t height_;
    double least_ = 0;
    double range_ = 0;
    std::array<std::array<double, width + 1>, offense_cards.size() + 1> cells_{};
    std::array<Card, offense_cards.size()> row_cards_{};
    std::array<Card, width> column_cards_{};
};

}  // namespace

EnumMap<Card, double> worths_against(const MatrixGame& game, const EnumMap<Card, float>& shares) {
    EnumMap<Card, double> worths;
    for (const auto& row : game.rows) {
        for (Card defense : defense_cards) {
            const double worth = row.against[defense_cards.place_of(defense)];
            worths[row.card] += worth * shares[defense];
            worths[defense] += worth * shares[row.card];
        }
    }
    return worths;
}

Solution solve(const MatrixGame& game) {
    Tableau tableau(game);
    while (const auto column = tableau.column_to_improve()) tableau.pivot(tableau.tightest_row(*column), *column);
    return tableau.solution();
}

}  // namespace hanpan::football
