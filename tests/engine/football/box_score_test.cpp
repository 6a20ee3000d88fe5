#include <cstdio>

#include "engine/core/overloaded.hpp"
#include "tests/catch.hpp"
#include "tests/engine/football/bot_games.hpp"

namespace hanpan::football {
namespace {

struct Mean {
    double total = 0;
    int count = 0;

    void add(double value) {
        total += value;
        ++count;
    }
    double value() const { return total / count; }
};

struct Figure {
    const char* name;
    double ours;
    double nfl;
};

/// The statistics of games between two `normal` bots, with quarters of 15 minutes.
class BoxScore {
public:
    explicit BoxScore(int games) : sides_(2.0 * games) {
        SeededDice dice(1);
        for (int game = 0; game < games; ++game) {
            play_out(opening(15), dice, bots(Level::normal, Level::normal, dice),
                     [&](const State& before, const Events& events, const State&) {
                         for (const Event& event : events) count(before, event);
                     });
        }
    }

    std::vector<Figure> figures() const {
        return {{"points", points_ / sides_, 22.8},
                {"plays", play_yards_.count / sides_, 63.4},
                {"yards per play", play_yards_.value(), 5.43},
                {"yards per run", run_yards_.value(), 4.34},
                {"punts", punt_yards_.count / sides_, 4.3},
                {"completions %", 100 * completed_.value(), 64.4},
                {"sacks per drop-back %", 100 * sacked_.value(), 6.5},
                {"interceptions per pass %", 100 * intercepted_.value(), 2.3},
                {"third downs made %", 100 * third_downs_.value(), 39.8},
                {"field goals under 30 %", 100 * field_goals_[0].value(), 96},
                {"field goals in the 30s %", 100 * field_goals_[1].value(), 93},
                {"field goals in the 40s %", 100 * field_goals_[2].value(), 80},
                {"field goals from 50 %", 100 * field_goals_[3].value(), 67},
                {"yards per punt", punt_yards_.value(), 43}};
    }

    double share_of(Card card) const { return static_cast<double>(calls_[card]) / play_yards_.count; }

private:
    void count(const State& before, const Event& event) {
        std::visit(
            Overloaded{[&](const Play& play) { count_play(before, play); }, [&](const Kick& kick) { count_kick(kick); },
                       [&](const Score& score) { points_ += score.points.count(); }, [](const auto&) {}},
            event);
    }

    void count_play(const State& before, const Play& play) {
        if (play.result == Result::flag || play.is_try) return;
        ++calls_[play.offense];
        ++calls_[play.defense];
        play_yards_.add(play.yards.count());
        if (before.down == 3) third_downs_.add(play.first_down || play.yards == before.to_goal());
        if (runs.contains(play.offense) || play.result == Result::kneel) return run_yards_.add(play.yards.count());
        const bool is_sack = play.result == Result::sack || play.result == Result::fumble;
        sacked_.add(is_sack);
        if (is_sack) return;
        completed_.add(play.result == Result::complete);
        intercepted_.add(play.result == Result::interception);
    }

    void count_kick(const Kick& kick) {
        if (kick.kind == KickKind::punt) punt_yards_.add(kick.yards.count());
        if (kick.kind != KickKind::field_goal) return;
        field_goals_[std::clamp(kick.yards.count() / 10 - 2, 0, 3)].add(kick.result == KickResult::good);
    }

    double sides_;
    double points_ = 0;
    Mean play_yards_, run_yards_, punt_yards_, completed_, sacked_, intercepted_, third_downs_;
    std::array<Mean, 4> field_goals_;
    EnumMap<Card, int> calls_;
};

TEST_CASE("two normal bots come within a tenth of the NFL's figures") {
    for (const Figure& figure : BoxScore(400).figures()) {
        INFO(figure.name);
        CHECK(figure.ours == Approx(figure.nfl).epsilon(0.1));
    }
}

TEST_CASE("print the box score", "[.box_score]") {
    const BoxScore box(1000);
    for (const Figure& figure : box.figures()) {
        std::printf("%-26s %6.2f  NFL %6.2f\n", figure.name, figure.ours, figure.nfl);
    }
    for (CardGroup cards : {plays, defense_cards}) {
        for (Card card : cards) std::printf("%s %.1f%%  ", name_of(card).data(), 100 * box.share_of(card));
        std::printf("\n");
    }
}

}  // namespace
}  // namespace hanpan::football
