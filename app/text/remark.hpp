#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "app/text/storyteller.hpp"
#include "net/update.hpp"

namespace hanpan::text {

/// A line of the story about what befell the table, which no event of the game tells.
struct Remark {
    enum class Kind { came_late, gap, picks_lost, timed_out, left, seated, back, stand_in, new_host, you_host };

    Kind kind;
    std::optional<Seat> seat;
    std::string who;  ///< Kept here, since their seat may pass to another.

    Line line(const Catalogue& say) const;
    bool operator==(const Remark&) const = default;
};

/// What to say ahead of a state's events, in a game of turns. `last` is the state that was told before it, if any was.
/// The first state after a welcome is an arrival, which comes without its move.
std::vector<Remark> remarks_before(const Voice& voice, std::string_view game, const std::optional<net::Snapshot>& last,
                                   const net::Snapshot& next, bool is_arrival);

/// Who has left a seat, taken one or come back to theirs, and whom a bot has begun to play for.
std::vector<Remark> remarks_on_seats(const net::Roster& before, const net::Roster& now);

}  // namespace hanpan::text
