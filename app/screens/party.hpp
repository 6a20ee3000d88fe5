#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/screens/chat_panel.hpp"
#include "app/text/catalogue.hpp"
#include "engine/core/rules.hpp"
#include "net/session.hpp"
#include "net/table_options.hpp"

namespace hanpan::screens {

/// A session, and the latest that it has said of the table.
struct Party {
    std::unique_ptr<net::Session> session;
    net::Welcome welcome;
    net::Roster roster;
    const Rules* game = nullptr;
    bool has_ended = false;  ///< The link is gone for good.
    ChatPanel chat;

    std::span<const Seat> seats() const { return every_seat(static_cast<int>(roster.seats.size())); }
    const net::Occupant& occupant(Seat seat) const { return roster.seats.at(seat.index()); }
    int count(net::SeatKind kind) const;
    bool is_here(const net::Person& person) const { return person.computer == welcome.name; }
    /// At this computer, seated or waiting.
    int people_here() const;
    /// After a result: whether somebody at this computer would play a rematch.
    bool plays_next() const;
    /// No other computer can come.
    bool is_local() const { return roster.record.reach == net::Reach::none; }
    bool can_talk() const { return session != nullptr && !is_local() && !has_ended; }

    /// These throw json::Error if the host has sent values that there are not.
    Options options() const;
    net::TableOptions table_options() const;

    bool is_ready() const { return text::is_ready(roster, welcome); }
    /// The people at other computers who have a say in starting the next match and are ready, or who are not.
    std::vector<std::string> others(bool are_ready) const { return text::deciders(roster, welcome, are_ready); }
    /// "Waiting for Alex...", or nothing if everyone else is ready.
    std::string waiting_note(const text::Catalogue& say) const;

    /// What going now would do to this computer or to the others. Nothing if there is no need to ask.
    std::string cost_of_leaving(const text::Catalogue& say) const;
};

/// Calls `leave` if the player means it. Returns false once they would rather stay, or there is nothing to ask.
bool ask_to_leave(ui::Ui& ui, const Party& party, const std::function<void()>& leave);

}  // namespace hanpan::screens
