#pragma once

#include "engine/football/state.hpp"

/// A rough model of what a position is worth: the next points scored, for the side with the ball less against it.
namespace hanpan::football {

/// A touchdown with its try, less what the other side makes of the kickoff.
inline constexpr float touchdown_worth = 6.2F;

/// `ball` may lie in either end zone, and `down` may be the fifth, which the other side gets.
float expected_points(Yards ball, int down, Yards to_go);
float first_down_worth(Yards ball);
/// For the side that loses the ball at this spot.
float turnover_worth(Yards ball);

/// The three choices on fourth down.
float punt_worth(Yards ball);
float field_goal_worth(Yards ball);
float going_for_it_worth(Yards ball, Yards to_go);

}  // namespace hanpan::football
