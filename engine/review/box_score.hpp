#pragma once

#include <string_view>
#include <vector>

#include "engine/core/json/value.hpp"
#include "engine/core/named.hpp"
#include "engine/core/seat.hpp"

namespace hanpan {

/// A game's statistics: a line for each value of its own enum, and in each a figure for each seat.
///
///     box.at(Stat::yards, seat).count += 12;
///     box.at(Stat::third_downs, seat).attempt(is_converted);
class BoxScore {
public:
    struct Figure {
        int count = 0;
        int attempts = 0;

        void attempt(bool succeeds) {
            ++attempts;
            count += succeeds ? 1 : 0;
        }
    };

    struct Line {
        std::string_view name;
        PerSeat<Figure> figures;
    };

    template <Named Stat>
    static BoxScore of(int seats) {
        BoxScore box;
        for (const std::string_view name : all_names<Stat>) {
            box.lines_.push_back({name});
            box.lines_.back().figures.resize(seats);
        }
        return box;
    }

    /// Throws json::Error for a seat that is not at the table, as a damaged event may name.
    Figure& at(Named auto stat, Seat seat) {
        PerSeat<Figure>& figures = lines_[static_cast<std::size_t>(stat)].figures;
        if (!figures.has(seat)) throw json::Error("expected a seat at the table");
        return figures[seat];
    }

    const std::vector<Line>& lines() const { return lines_; }

private:
    std::vector<Line> lines_;
};

}  // namespace hanpan
