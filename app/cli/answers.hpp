#pragma once

#include <string>
#include <string_view>

#include "app/cli/table_facts.hpp"
#include "app/text/almanac.hpp"

/// What a player in the window would see, in plain lines for one who asks.
namespace hanpan::cli::answers {

// About the party.
std::string people(const TableFacts& table);
std::string tally(const TableFacts& table);
std::string games(const TableFacts& table);
std::string options(const TableFacts& table);
/// Those that differ from an earlier roster's, of the same game.
std::string options_since(const TableFacts& table, const net::Roster& before);
std::string rules(const TableFacts& table);
/// Between matches: what this person, or the table, is waiting for. Empty during one.
std::string what_next(const TableFacts& table, bool awaits_enter);

// About the match. With none to tell of, they say so.
std::string position(const TableFacts& table);
/// The other players who are asked, which may be nobody.
std::string awaited(const TableFacts& table, bool counts_bots);
/// Every card and square in brief, or all about those whose names have `wanted` in them.
std::string articles(const TableFacts& table, std::string_view wanted);
std::string obstacles(const TableFacts& table);
std::string chances(const TableFacts& table);
bool has_coach(const TableFacts& table);
text::Tip tip(const TableFacts& table);

}  // namespace hanpan::cli::answers
