#pragma once

#include "app/games/football/diagram.hpp"
#include "engine/football/events.hpp"

namespace hanpan::football {

/// Where everyone and the ball are during one play, at any time from 0 to 1. The result is known beforehand; this only
/// acts it out. Places are in a diagram's yards from the snap.
class Choreography {
public:
    /// Both sides lined up. A side whose card is not known stands in its plainest formation.
    Choreography(const State& state, std::optional<Card> offense_card, std::optional<Card> defense_card);

    /// Each starts from the line-up.
    void act_out(const Play& play);
    void act_out(const Kick& kick);
    /// Starts from where the last left everyone.
    void act_out(const Return& back);

    std::vector<ui::Vec2> attackers_at(float time) const { return places(attackers_, time); }
    std::vector<ui::Vec2> defenders_at(float time) const { return places(defenders_, time); }
    ui::Vec2 ball_at(float time) const;
    /// From 0 on the ground to 1 at the top of a punt.
    float ball_height(float time) const;

    Seat offense;
    Yards snap;
    std::optional<Yards> to_gain;
    Diagram called;   ///< The offense's, with no routes unless its card is known.
    Diagram against;  ///< Likewise the defense's.

private:
    /// A play has two parts: until the ball is handed over, caught or lands, and after.
    struct Runner {
        Route before;
        Route after;
        float haste = 1;  ///< At 2 it has run `before` in half of the first part, and waits.
    };
    using Team = std::vector<Runner>;

    std::vector<ui::Vec2> places(const Team& team, float time) const;
    ui::Vec2 place(const Runner& runner, float time) const;
    Runner& called_runner();
    void run_routes(bool is_run);
    void cover();
    void press();
    void hand_off(float yards);
    void pass(float caught_at, float yards);
    void take_down_passer(float yards);
    static Runner& nearest(Team& team, ui::Vec2 spot);
    static void chase(Team& team, ui::Vec2 spot, float reach, std::optional<float> tackle = {});

    Team attackers_;
    Team defenders_;
    Runner ball_{{{}}, {}};
    bool is_passed_ = false;  ///< Then the quarterback has the ball until it is released.
    float released_ = 0;
    float caught_ = 1;
    float height_ = 0;
};

}  // namespace hanpan::football
