#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/rules.hpp"
#include "net/checkpoint.hpp"
#include "net/fault.hpp"
#include "net/found_table.hpp"
#include "net/table/evening.hpp"
#include "net/table/round.hpp"
#include "net/table/seating.hpp"
#include "net/table_plan.hpp"
#include "net/wire/requests.hpp"

namespace hanpan::net {

/// A party that outlasts its matches: lobby, play, result, and round again, to the same game or another.
class Table {
public:
    /// The owner holds the plan's human seats, and comes in with its token like anyone who returns.
    /// Throws BadSetup for a plan that cannot be played.
    Table(House& house, const TablePlan& plan, std::string room, std::string owner_key);
    /// Carries a table on, with everyone offline. With no game, it is a lobby that holds their seats. Throws BadSetup.
    Table(House& house, const Checkpoint& checkpoint);

    /// Throws BadSetup unless the game can be carried on from there.
    static void check(const Checkpoint& checkpoint);

    const std::string& id() const { return id_; }
    const TableOptions& options() const { return table_options_; }
    const std::string& room() const { return room_; }
    Roster roster() const;
    Heading heading() const;
    /// Without the address and the port.
    FoundTable listing() const;
    int open_seats() const;
    int spectators() const { return seating_.spectators(); }
    bool is_anyone_online() const;
    /// Whether somebody who is offline may come back to an unfinished game, or to a lobby that holds their seat.
    bool is_awaiting_anyone() const { return phase_ != TablePhase::over && !seating_.members().empty(); }
    /// Lets go of whoever has not come back to the lobby.
    void stop_holding_seats();

    /// These take a visitor whose key is set.
    bool try_to_seat(Visitor& visitor, const std::string& name);
    void let_watch(Visitor& visitor, const std::string& name);
    /// Returns the visitor that this one replaces, if there is one.
    Visitor* take_back(Visitor& visitor, Member& member);
    Member* member_with(std::string_view key) { return seating_.member_with(key); }

    /// The visitor's link is gone. It may come back to a game, unless it has left for good.
    void lose(const Visitor& visitor);
    void see_off(const Visitor& visitor);
    /// It is going, and may come back: a stand-in plays at once, and it no longer counts when the table is split.
    void excuse(const Visitor& visitor);
    /// The same for the host, which leaves the table as it is for its heir.
    void give_up_hosting(const Visitor& visitor);
    /// Whether a seat is worth keeping for somebody who goes on purpose.
    bool keeps_seats() const { return phase_ == TablePhase::playing && !rules_->is_real_time(); }

    /// Goes on with whoever is here, and bots for the rest, as a table that the rest will not know.
    void turn_into_copy(std::string room);

    /// Grants the request, or changes nothing and returns the refusal's code. Its text must be clean already.
    std::optional<std::string_view> grant(const Visitor& visitor, const request::Any& request);

private:
    // table_requests.cpp
    std::optional<std::string_view> grant(Member& member, const request::Act& act);
    std::optional<Fault> grant(Member& member, const request::Hold& hold);
    std::optional<Fault> grant(Member& member, const request::Say& say);
    std::optional<Fault> grant(Member& member, const request::React& react);
    std::optional<Fault> grant(Member& member, const request::Ready& ready);
    std::optional<Fault> grant(Member& member, const request::AddPlayer& add);
    std::optional<Fault> grant(Member& member, const request::RemovePlayer& player);
    std::optional<Fault> grant(Member& member, const request::StandBy& offer);
    std::optional<Fault> grant(const request::Resize& resize);
    std::optional<Fault> grant(const request::SetBot& set);
    std::optional<Fault> grant(const request::SetOption& set);
    std::optional<Fault> grant(const request::Start&);
    std::optional<Fault> grant(const request::Finish&);
    std::optional<Fault> grant(const request::Reopen&);
    std::optional<Fault> grant(const request::Pause& pause);
    std::optional<Fault> grant(const request::Dismiss& dismiss);
    std::optional<Fault> grant(const request::GiveSeat& give);
    std::optional<Fault> set_table_option(const request::SetOption& set);
    void show_out(Member& member, Fault why);

    // table_party.cpp: who plays next, and what.
    std::optional<Fault> grant(Member& member, const request::LineUp& line_up);
    std::optional<Fault> grant(Member& member, const request::SitOut& sit_out);
    std::optional<Fault> grant(Member& member, const request::Rename& rename);
    std::optional<Fault> grant(const request::SetGame& set);
    void turn_to(const Rules& game);
    Lineup next_lineup() const;
    bool is_rematch_agreed() const;
    void forget_namesake(const std::string& name);
    bool try_to_reseat(Visitor& visitor, const std::string& name);

    // table.cpp
    /// The match that the timer is driving, if there is one.
    RealTimeRound* running() const;
    bool takes_newcomers() const { return phase_ == TablePhase::lobby || rules_->is_real_time(); }
    int most_seats_unasked() const;
    bool is_everyone_ready(const Member* except = nullptr) const;

    bool is_cut_off() const;

    void hold_seats_as_in(const Roster& roster);
    void remove(const Member& member);
    void tell_everyone(const Chat& chat);
    void attach(Visitor& visitor, Member& member);
    void bring_in(Seat seat, const Member& member);
    void fit_options();
    void set_options(Options options);
    void set_options(TableOptions options);

    // table_phases.cpp
    /// Starts a match if everyone is waiting for one, and tells everyone how the table stands.
    void settle();
    void return_to_lobby();
    void start_match();
    void play(std::unique_ptr<Match> match);
    void end_match(const Outcome& outcome);
    void announce();
    /// Lets the match go on or wait, as the seats now are. It follows `announce`.
    void carry_on();
    void time_stand_in(Member& member, bool is_waiting);
    void time_held_seats();

    House& house_;
    const Rules* rules_;
    std::string id_;
    std::string room_;
    Options options_;
    std::vector<std::string> earlier_options_;  ///< As in TableRecord.
    TableOptions table_options_;
    json::Value options_json_;
    json::Value table_options_json_;
    std::chrono::milliseconds pace_;
    bool starts_by_itself_;

    Seating seating_;
    Evening evening_;
    Journal journal_{house_.keeping.archive};
    TablePhase phase_ = TablePhase::lobby;
    int match_number_ = 1;
    int counted_match_ = 0;  ///< The last that is in the tally.
    bool is_ended_early_ = false;
    bool are_turns_paused_ = false;
    int epoch_ = 1;
    bool is_provisional_ = false;
    std::int64_t revision_ = 0;
    Lifeline held_seats_timer_;
    std::unique_ptr<Round> round_;  ///< Null in the lobby.
};

}  // namespace hanpan::net
