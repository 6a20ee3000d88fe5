#pragma once

#include <string>
#include <vector>

#include "app/text/storyteller.hpp"
#include "engine/core/game.hpp"
#include "net/update.hpp"

namespace hanpan::net {
struct BadSave;
}

/// What the window and the terminal both say about any table.
namespace hanpan::text {

/// What somebody who has given no name is called: their login name, if they have one.
std::string usual_name(const Catalogue& say);

/// A name for each seat. Bots have theirs in each language.
std::vector<std::string> seat_names(const Catalogue& say, const net::Roster& roster);

/// For good, and not as a stand-in.
bool is_played_by_bot(const net::Occupant& occupant);
/// A seat's name, marked as a bot's if it is one.
std::string name_with_kind(const Voice& voice, const net::Roster& roster, Seat seat);

/// "민지 wins!", or that it is a draw; for a game with nobody to beat, its sentence "GAME.no_winner".
std::string verdict(const Voice& voice, std::string_view game, const Outcome& outcome);

/// Whether the table allows chances, odds and hints.
bool has_coach(const net::Roster& roster);
/// Whether the even seats play against the odd ones.
bool has_teams(const net::Roster& roster);

/// "2 to 5 players"
std::string player_range(const Catalogue& say, const GameInfo& game);

/// "Quarter length", what that means, and "8 minutes".
std::string option_name(const Catalogue& say, std::string_view game, const Option& option);
std::string option_help(const Catalogue& say, std::string_view game, const Option& option);
std::string option_value(const Catalogue& say, std::string_view game, const Option& option, int value);

/// The sentence for a refusal or the end of a link: "GAME.error.CODE", else "error.CODE", else a general one.
std::string explain(const Catalogue& say, std::string_view game, std::string_view code);

/// Why a saved game cannot be opened.
std::string explain(const Catalogue& say, const net::BadSave& refusal);

}  // namespace hanpan::text
