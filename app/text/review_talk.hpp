#pragma once

#include <string>

#include "app/text/storyteller.hpp"
#include "engine/review/review.hpp"
#include "net/update.hpp"

/// A match's review in words and figures, the same in the window and the terminal.
namespace hanpan::text {

/// Whether the owner has had bots play the rest of this game.
bool is_finished_by_bots(const net::Roster& roster);
/// The winners first, and then by how well they did. Equals stay in the order of their seats.
std::vector<Side> ranked(std::vector<Side> sides, std::string_view game, const json::Value& view,
                         const Outcome& outcome);
/// The same for each seat by itself.
Seats ranked(int seats, std::string_view game, const json::Value& view, const Outcome& outcome);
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
