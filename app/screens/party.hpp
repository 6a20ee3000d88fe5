#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/text/catalogue.hpp"
#include "engine/core/rules.hpp"
#include "net/session.hpp"

namespace hanpan::screens {

/// A session, and the latest that it has said of the table.
struct Party {
    std::unique_ptr<net::Session> session;
    net::Welcome welcome;
    net::Roster roster;
    const Rules* game = nullptr;
    bool has_ended = false;  ///< The link is gone for good.

    std::span<const Seat> seats() const { return every_seat(static_cast<int>(roster.seats.size())); }
    const net::Occupant& occupant(Seat seat) const { return roster.seats.at(seat.index()); }
    /// No other computer can come.
    bool is_local() const { return roster.record.reach == net::Reach::none; }

    /// These throw json::Error if the host has sent values that there are not.
    Options options() const;
    Options table_options() const;

    bool is_ready() const;
    /// The people at other computers who are ready, or who are not.
    std::vector<std::string> others(bool are_ready) const;
    /// "Waiting for Alex...", or nothing if everyone else is ready.
    std::string waiting_note(const text::Catalogue& say) const;
};

}  // namespace hanpan::screens
