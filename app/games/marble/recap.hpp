#pragma once

#include <array>
#include <optional>
#include <vector>

#include "app/text/storyteller.hpp"
#include "engine/marble/events.hpp"

namespace hanpan::marble {

/// What came of each player's last turn. A turn can end with no question, and the next ones push it out of the story.
class Recap {
public:
    /// For each event once it has been shown, with the seat whose turn it was and the position that it led to.
    void note(const Event& event, Seat mover, const State& state);

    /// The weightiest thing that the player's last turn did to them. Nothing while that turn goes on.
    std::optional<text::Line> last_turn(const text::Voice& voice, const State& state, Seat seat) const;
    /// What a bankrupt player could not pay. Empty if that was not seen.
    std::string ruin(const text::Catalogue& say, const State& state, Seat seat) const;

private:
    std::array<std::vector<Event>, max_seats> turns_;
    std::array<std::optional<Why>, max_seats> ruins_;
    std::optional<Seat> mover_;
};

}  // namespace hanpan::marble
