#pragma once

#include <string>

#include "app/text/storyteller.hpp"
#include "engine/review/review.hpp"
#include "net/update.hpp"

/// A match's review in words and figures, the same in the window and the terminal.
namespace hanpan::text {

/// Whether moves were made between two states of a game of turns. The first state after a welcome, an arrival, comes
/// without its move; but a new host's first has the next version too, with nothing changed.
bool has_gap(const Voice& voice, std::string_view game, const net::Snapshot& last, const net::Snapshot& next,
             bool is_arrival);
/// Where moves are missing from the story.
Line gap_in_story(const Catalogue& say, bool is_at_start = false);
/// Whether the owner has had bots play the rest of this game.
bool is_finished_by_bots(const net::Roster& roster);
/// "Mina & Jun"
std::string side_name(const Voice& voice, const Side& side);
/// That the review lacks some moves, or empty if it has them all.
std::string note_of_unseen(const Catalogue& say, const Review& review);

/// A side's account in whole points of chance. Each running total is rounded, so that they still add up.
struct Points {
    long luck;
    long choices;

    static Points of(const Review& review, const Side& side);
};
/// "+12".
std::string signed_numeral(long points);

/// "12", or with attempts "3 / 7".
std::string spelled(BoxScore::Figure figure);

}  // namespace hanpan::text
