#include "engine/football/expected_points.hpp"

#include <cmath>

#include "engine/football/odds.hpp"

namespace hanpan::football {
namespace {

constexpr float field_goal_points = 2.3F;
constexpr float safety_worth = -3.2F;
constexpr Yards net_punt{39};
constexpr int longest_to_go = 30;

/// The distance at which half of all series end in a first down, from each down.
constexpr std::array<float, last_down> even_distance{20.F, 11.5F, 4.8F, 3.2F};

float chance_to_convert(int down, Yards to_go) {
    return 1 / (1 + std::pow((to_go.count() + 0.7F) / (even_distance[down - 1] + 0.7F), 1.3F));
}

/// A straight line stands in for the other side's first down, which keeps the model from going round in circles.
float rival_worth(Yards their_ball) {
    return 0.7F - 0.06F * their_ball.count();
}

float kick_worth(Yards ball) {
    return std::max(punt_worth(ball), field_goal_worth(ball));
}

/// Filled from the goal line backwards, since each spot looks ahead to the next first down.
class Table {
public:
    Table() {
        for (Yards ball = goal_line - Yards{1}; ball > Yards{}; ball -= Yards{1}) {
            for (int down = 1; down <= last_down; ++down) {
                for (int to_go = 1; to_go <= longest_to_go; ++to_go) {
                    worth_[ball.count()][down - 1][to_go - 1] = reckon(ball, down, Yards{to_go});
                }
            }
        }
    }

    float at(Yards ball, int down, Yards to_go) const {
        if (ball >= goal_line) return touchdown_worth;
        if (ball <= Yards{}) return safety_worth;
        if (down > last_down) return turnover_worth(ball);
        return worth_[ball.count()][down - 1][std::min(to_go.count(), longest_to_go) - 1];
    }

    float playing_on(Yards ball, int down, Yards to_go, float failure_worth) const {
        const Yards needed = std::min(to_go, from_other_end(ball));
        const Yards reached = ball + needed + std::min(Yards{5}, from_other_end(ball + needed) / 3);
        const float chance = chance_to_convert(down, needed);
        return chance * at(reached, 1, yards_for_first_down) + (1 - chance) * failure_worth;
    }

private:
    float reckon(Yards ball, int down, Yards to_go) const {
        if (down == last_down) return std::max(kick_worth(ball), playing_on(ball, down, to_go, turnover_worth(ball)));
        return playing_on(ball, down, to_go, kick_worth(ball + std::min(to_go, from_other_end(ball)) / 4));
    }

    std::array<std::array<std::array<float, longest_to_go>, last_down>, goal_line.count()> worth_{};
};

const Table& table() {
    static const Table instance;
    return instance;
}

}  // namespace

float expected_points(Yards ball, int down, Yards to_go) {
    return table().at(ball, down, to_go);
}

float first_down_worth(Yards ball) {
    return expected_points(ball, 1, yards_for_first_down);
}

float turnover_worth(Yards ball) {
    return rival_worth(ball < goal_line ? from_other_end(ball) : touchback_spot);
}

float punt_worth(Yards ball) {
    return rival_worth(std::max(from_other_end(ball + net_punt), Yards{13}));
}

float field_goal_worth(Yards ball) {
    const float chance = static_cast<float>(throws_good_from(field_goal_length(ball))) / pair_throws;
    return chance * field_goal_points + (1 - chance) * rival_worth(spot_after_miss(ball));
}

float going_for_it_worth(Yards ball, Yards to_go) {
    return table().playing_on(ball, last_down, to_go, turnover_worth(ball));
}

}  // namespace hanpan::football
