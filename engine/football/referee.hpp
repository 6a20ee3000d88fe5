#pragma once

#include "engine/core/dice.hpp"
#include "engine/football/events.hpp"

namespace hanpan::football {

/// Carries out calls that are known to be legal, and moves the game on to its next question.
class Referee {
public:
    Referee(State& state, Dice& dice, Events& events) : state_(state), dice_(dice), events_(events) {}

    /// A kickoff or a try, where only one side calls.
    void call_alone(Card card);
    void snap(Card offense, Card defense);
    void grant_timeout(Seat seat);

private:
    /// What a play means for the clock.
    struct Whistle {
        Seconds took;
        bool clock_runs = false;
        bool defense_fouled = false;
        bool knelt = false;
    };

    // scrimmage.cpp
    Whistle run_play(Card offense, Card defense);
    Cell throw_for(Play& play);
    Whistle enforce(Play play);
    Whistle fumble(Play play, Yards yards);
    bool gains_first_down(Yards yards) const;
    bool end_down(Yards yards);

    // kicks.cpp
    void kick_off(Card card);
    void choose_try(Card card);
    Whistle kick_deep();
    Whistle kick_onside();
    Whistle punt(Card defense);
    Whistle kick_field_goal(Card defense);
    void kick_extra_point();
    Kick begin_kick(KickKind kind, std::optional<Card> defense = std::nullopt);
    Pair throw_pair();

    // possession.cpp
    void begin_series(Yards ball);
    void hand_over(Yards ball);
    void run_back(ReturnKind kind, Yards from, Yards bonus = {});
    void reach_end_zone(Seat seat);
    void concede_safety();
    void award(Seat seat, ScoreKind kind);
    void end_possession();
    void line_up(Phase phase, Seat seat, Yards ball);
    void line_up_kickoff(Yards from = kickoff_spot);

    // clock.cpp
    void break_huddle(Card offense);
    void blow(Whistle whistle);
    void start_huddle(Whistle whistle);
    bool take_off_clock(Seconds seconds);
    bool is_overtime_decided() const;
    void end_quarter();
    void start_half(Notice notice, Seat kicker, std::int8_t timeouts);
    void end_game();

    State& state_;
    Dice& dice_;
    Events& events_;
};

}  // namespace hanpan::football
