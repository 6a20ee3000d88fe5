#include "engine/football/lookahead.hpp"

#include <span>

#include "engine/football/chances.hpp"
#include "engine/football/odds.hpp"
#include "engine/football/referee.hpp"

namespace hanpan::football {
namespace {

/// Rolls the given faces, and notes whether the rules wanted more.
class TrialDice final : public Dice {
public:
    explicit TrialDice(std::span<const std::int8_t> faces) : faces_(faces) {}

    int roll(int) override { return ++rolled_ <= faces_.size() ? faces_[rolled_ - 1] : 1; }
    int draw(int) override {
        tossed_ = true;
        return 0;
    }

    bool ran_out() const { return rolled_ > faces_.size(); }
    bool tossed_for_overtime() const { return tossed_; }

private:
    std::span<const std::int8_t> faces_;
    std::size_t rolled_ = 0;
    bool tossed_ = false;
};

/// Most cells stand on several charts. Here each different one has a number.
struct CellNumbers {
    std::array<EnumMap<Row, Columns<std::size_t>>, plays.size()> of{};
    std::size_t count = 0;
};

CellNumbers number_cells() {
    CellNumbers numbers;
    std::vector<Cell> seen;
    for (Card play : plays) {
        for (Row row : every<Row>) {
            std::ranges::transform(playbook().chart(play)[row], numbers.of[plays.place_of(play)][row].begin(),
                                   [&](const Cell& cell) {
                                       const std::size_t number = std::ranges::find(seen, cell) - seen.begin();
                                       if (number == seen.size()) seen.push_back(cell);
                                       return number;
                                   });
        }
    }
    numbers.count = seen.size();
    return numbers;
}

const CellNumbers& cell_numbers() {
    static const CellNumbers numbers = number_cells();
    return numbers;
}

/// Two D10s that reach the row.
Pair duel_for(Row row, int modifier) {
    const int duel = row == Row::stuffed ? row_starts[0] - 1 : row_starts[static_cast<int>(row) - 1];
    const int gap = duel - modifier;
    return {static_cast<std::int8_t>(1 + std::max(gap, 0)), static_cast<std::int8_t>(1 - std::min(gap, 0))};
}

auto with_column(auto faces, int column) {
    const int sum = column + lowest_sum;
    faces.push_back(static_cast<std::int8_t>(sum / 2));
    faces.push_back(static_cast<std::int8_t>(sum - sum / 2));
    return faces;
}

/// Fills the columns between two that are known. The further charts run from worst to best, so where two columns
/// agree, all between them do.
void fill_between(Columns<double>& worths, int low, int high, auto&& worth_of_column) {
    if (worths[low] == worths[high] || high == low + 1) {
        std::fill(&worths[low] + 1, &worths[high], worths[low]);
        return;
    }
    const int middle = (low + high) / 2;
    worths[middle] = worth_of_column(middle);
    fill_between(worths, low, middle, worth_of_column);
    fill_between(worths, middle, high, worth_of_column);
}

double mean_of(const Columns<double>& worths) {
    double total = 0;
    for (int column = 0; column < columns; ++column) total += worths[column] * throws_of_column(column);
    return total / pair_throws;
}

/// Differs between any two positions that one move can lead to, and is never 0.
std::uint64_t number_of(const State& state) {
    std::uint64_t number = 1;
    const auto append = [&](int value, int bits) { number = number << bits | (value & ((1U << bits) - 1)); };
    append(static_cast<int>(state.phase), 3);
    append(state.quarter, 3);
    append(state.clock.count(), 10);
    append(state.huddle.count(), 6);
    append(state.offense.index(), 1);
    append(state.ball.count(), 7);
    append(state.down, 3);
    append(state.to_go.count(), 7);
    for (Seat seat : every_seat(2)) {
        append(state.score[seat].count(), 4);
        append(state.timeouts[seat], 2);
        append(state.had_ball[seat], 1);
    }
    return number;
}

}  // namespace

Lookahead::Lookahead(const State& state, float worth_of_point)
    : state_(state), worth_of_point_(worth_of_point), cells_(cell_numbers().count) {}

double Lookahead::after(Card offense, Card defense) {
    if (!plays.contains(offense)) return after_faces({offense, defense}, {});
    const auto& throws = throws_of_rows(playbook().modifier(offense, defense));
    const auto& rows = rows_of(offense);
    double total = 0;
    for (Row row : every<Row>) total += rows[row] * throws[row];
    return total / duel_throws;
}

double Lookahead::after(Card card) {
    return after_faces({card}, {});
}

/// Once the duel has picked a row, the defense's card no longer matters.
const EnumMap<Row, double>& Lookahead::rows_of(Card play) {
    auto& rows = rows_[plays.place_of(play)];
    if (rows) return *rows;
    rows.emplace();
    const Move move{play, defense_cards.first};
    for (Row row : every<Row>) {
        const Pair duel = duel_for(row, playbook().modifier(play, move.defense));
        const auto& numbers = cell_numbers().of[plays.place_of(play)][row];
        Columns<double> worths{};
        for (int column = 0; column < columns; ++column) {
            auto& known = cells_[numbers[column]];
            if (!known) known = after_faces(move, with_column(Faces{duel[0], duel[1]}, column));
            worths[column] = *known;
        }
        (*rows)[row] = mean_of(worths);
    }
    return *rows;
}

double Lookahead::after_faces(Move move, const Faces& faces) {
    State next = state_;
    TrialDice dice(faces);
    events_.clear();
    Referee referee(next, dice, events_);
    state_.is_snap() ? referee.snap(move.card, move.defense) : referee.call_alone(move.card);
    if (dice.ran_out()) return over_next_pair(move, faces);
    return dice.tossed_for_overtime() ? 0.5 : worth_of(next);
}

double Lookahead::over_next_pair(Move move, const Faces& faces) {
    const auto worth_of_column = [&](int column) { return after_faces(move, with_column(faces, column)); };
    Columns<double> worths{};
    worths.front() = worth_of_column(0);
    worths.back() = worth_of_column(columns - 1);
    fill_between(worths, 0, columns - 1, worth_of_column);
    return mean_of(worths);
}

double Lookahead::worth_of(const State& next) {
    constexpr std::uint64_t scatter = 0x9e3779b97f4a7c15;
    const std::uint64_t position = number_of(next);
    Remembered& slot = remembered_[(position * scatter >> 32) % remembered_.size()];
    if (slot.position != position) {
        const Prospect prospect = prospect_of(next, state_.offense);
        slot = {position,
                prospect.chance + double{worth_of_point_} * (prospect.lead - state_.lead_of(state_.offense).count())};
    }
    return slot.worth;
}

}  // namespace hanpan::football
