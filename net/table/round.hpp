#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "engine/core/match.hpp"
#include "net/entropy.hpp"
#include "net/fault.hpp"
#include "net/happening.hpp"
#include "net/limits.hpp"
#include "net/loop.hpp"
#include "net/save/journal.hpp"
#include "net/table/seating.hpp"
#include "net/table_options.hpp"
#include "net/wire/state_lines.hpp"

namespace hanpan::net {

/// Where a host saves its games, and as whose copies.
struct Keeping {
    Archive& archive;
    std::string keeper;
};

/// What all the tables of one host share.
struct House {
    Loop& loop;
    Keeping keeping;
    Limits limits;
    /// Closes the link of a visitor that its table has let go of.
    std::function<void(Visitor&, Fault)> show_out;
    Reach reach = Reach::none;
    Log log = [](const Happening&) {};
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
        const TableOptions& options;
        Journal& journal;
        std::chrono::milliseconds pace;
        Task on_over;  ///< Called once, after the last state has been sent.
    };

    Round(std::unique_ptr<Match> match, Setting setting);
    virtual ~Round() = default;

    /// Exactly one of these is not null.
    virtual TurnRound* by_turns() { return nullptr; }
    virtual RealTimeRound* in_real_time() { return nullptr; }

    /// Tells the opening. Nothing moves until `carry_on`.
    virtual void begin() = 0;
    /// Call this whenever the seats have changed. While the table waits for its people, nothing moves.
    virtual void carry_on(bool is_waiting) = 0;

    /// Whether any person has yet to play a part in it.
    bool is_anyone_in() const;

    /// Brings a newcomer up to date.
    void show(const Member& member) const;

protected:
    /// Saves the state, then sends it to everyone with the events since the last one. Returns whether the match goes
    /// on.
    bool publish(std::optional<Seat> timed_out = {});

    std::unique_ptr<Match> match_;
    Setting setting_;

private:
    virtual std::optional<std::chrono::milliseconds> time_left() const { return std::nullopt; }
    virtual std::vector<Lead> take_leads(const Seats&) { return {}; }
};

}  // namespace hanpan::net
