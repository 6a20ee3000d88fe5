#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/rules.hpp"
#include "net/fault.hpp"
#include "net/found_table.hpp"
#include "net/table/round.hpp"
#include "net/table/seating.hpp"
#include "net/table_plan.hpp"
#include "net/wire/requests.hpp"

namespace hanpan::net {

/// A party that outlasts its matches: lobby, play, result, and round again.
class Table {
public:
    /// The owner holds the plan's human seats, and comes in with its token like anyone who returns.
    /// Throws BadSetup for a plan that cannot be played.
    Table(House& house, const TablePlan& plan, std::string room, std::string owner_token_hash);

    const std::string& room() const { return room_; }
    /// Without the address and the port.
    FoundTable listing() const;
    int open_seats() const;
    int spectators() const { return seating_.spectators(); }
    bool is_anyone_online() const;
    /// Whether somebody who is offline may come back to an unfinished game.
    bool is_awaiting_anyone() const { return phase_ == TablePhase::playing && !seating_.members().empty(); }

    /// These take a visitor whose token is set.
    bool try_to_seat(Visitor& visitor, const std::string& name);
    void let_watch(Visitor& visitor, const std::string& name);
    /// Returns the visitor that this one replaces, if there is one.
    Visitor* take_back(Visitor& visitor, Member& member);
    Member* member_with(std::string_view token_hash) { return seating_.member_with(token_hash); }

    /// The visitor's link is gone. It may come back to a game, unless it has left for good.
    void lose(const Visitor& visitor);
    void see_off(const Visitor& visitor);

    /// Grants the request, or changes nothing and returns the refusal's code. Its text must be clean already.
    std::optional<std::string_view> grant(const Visitor& visitor, const request::Any& request);

private:
    // table_requests.cpp
    std::optional<std::string_view> grant(Member& member, const request::Act& act);
    std::optional<Fault> grant(Member& member, const request::Hold& hold);
    std::optional<Fault> grant(Member& member, const request::Say& say);
    std::optional<Fault> grant(Member& member, const request::Ready& ready);
    std::optional<Fault> grant(Member& member, const request::AddPlayer& add);
    std::optional<Fault> grant(Member& member, const request::RemovePlayer& remove);
    std::optional<Fault> grant(const request::Resize& resize);
    std::optional<Fault> grant(const request::SetBot& set);
    std::optional<Fault> grant(const request::SetOption& set);
    std::optional<Fault> grant(const request::Start&);
    std::optional<Fault> grant(const request::Reopen&);
    std::optional<Fault> grant(const request::Pause& pause);

    /// The match that the timer is driving, if there is one.
    RealTimeRound* running() const;
    bool takes_newcomers() const { return phase_ == TablePhase::lobby || rules_.is_real_time(); }
    int most_seats_unasked() const;
    bool is_everyone_ready(const Member* except = nullptr) const;

    void attach(Visitor& visitor, Member& member);
    void bring_in(Seat seat, const Member& member);
    void fit_options();
    void set_options(Options options);

    /// Starts a match if everyone is waiting for one, and tells everyone how the table stands.
    void settle();
    void return_to_lobby();
    void start_match();
    void end_match();
    void announce();

    House& house_;
    const Rules& rules_;
    std::string id_;
    std::string room_;
    Options options_;
    json::Value options_json_;
    std::chrono::milliseconds pace_;
    bool starts_by_itself_;

    Seating seating_;
    Journal journal_{house_.keeping.archive};
    TablePhase phase_ = TablePhase::lobby;
    int match_number_ = 1;
    std::unique_ptr<Round> round_;  ///< Null in the lobby.
};

}  // namespace hanpan::net
