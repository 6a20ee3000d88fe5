#pragma once

#include <string_view>
#include <vector>

#include "engine/football/events.hpp"

namespace hanpan::football {

struct Figure {
    std::string_view name;
    double ours = 0;
    double nfl = 0;
};

/// The statistics of many games, counted as the NFL counts them.
class BoxScore {
public:
    /// One move.
    void count(const State& before, const Events& events, const State& after);

    /// Those that the charts are held to, per team and game.
    std::vector<Figure> main_figures() const;
    /// How the gains are spread, and the rarer kicks.
    std::vector<Figure> finer_figures() const;
    /// Calls of the card, for each run, pass or sack.
    double share_of(Card card) const;

private:
    struct Mean {
        double total = 0;
        int count = 0;

        void add(double value) {
            total += value;
            ++count;
        }
        double value() const { return total / count; }
        double percent() const { return 100 * value(); }
    };

    void count_play(const State& before, const Play& play);
    void count_kick(const State& before, const Kick& kick, const State& after);

    Mean points_, play_yards_, run_yards_, completed_, sacked_, intercepted_, third_downs_;
    Mean punt_yards_, net_punt_yards_, extra_points_, two_points_, onside_kicks_;
    std::array<Mean, 4> field_goals_;
    std::vector<int> runs_, catches_;
    EnumMap<Card, int> calls_;
};

}  // namespace hanpan::football
