#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "engine/core/match.hpp"
#include "net/entropy.hpp"
#include "net/loop.hpp"
#include "net/table/seating.hpp"
#include "net/wire/state_lines.hpp"

namespace hanpan::net {

/// What all the tables of one host share.
struct House {
    Loop& loop;
    SystemDice dice;
    report::StateLines state_lines;
};

class TurnRound;
class RealTimeRound;

/// One match at a table: moves it on, and tells everyone each new state.
class Round {
public:
    struct Setting {
        House& house;
        const Seating& seating;
        std::chrono::milliseconds pace;
        Task on_over;  ///< Called once, after the last state has been sent.
    };

    Round(std::unique_ptr<Match> match, Setting setting);
    virtual ~Round() = default;

    /// Exactly one of these is not null.
    virtual TurnRound* by_turns() { return nullptr; }
    virtual RealTimeRound* in_real_time() { return nullptr; }

    /// Tells the opening, and sets the bots or the timer going.
    virtual void begin() = 0;

    /// Brings a newcomer up to date.
    void show(const Member& member) const;

protected:
    /// Sends everyone the state, with the events since the last one. Returns whether the match goes on.
    bool publish();

    std::unique_ptr<Match> match_;
    Setting setting_;

private:
    virtual std::vector<Lead> take_leads(const Seats&) { return {}; }
};

}  // namespace hanpan::net
