#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/text/catalogue.hpp"
#include "net/update.hpp"

/// What the window and the terminal both say about the people at a table.
namespace hanpan::text {

/// Somebody has come, gone or taken another name. It is kept without words, to be told in any language.
struct Change {
    enum class Kind { came, went, renamed };

    Kind kind;
    std::string name;
    std::string new_name;

    std::string sentence(const Catalogue& say) const;
    bool operator==(const Change&) const = default;
};

/// Nothing across a change of host, which everyone comes back to.
std::vector<Change> changes_between(const net::Roster& before, const net::Roster& now);

std::vector<std::string> names_among(std::span<const net::Person> people);
/// Brings the seats' names up to date. A seat that has opened keeps its name, which its story is still told with.
void follow_names(std::vector<std::string>& names, const Catalogue& say, const net::Roster& roster);
/// Whoever is at the table or in its tally.
std::vector<std::string> everyone_named(const net::Roster& roster);
/// The spectators who are not waiting for a seat.
std::vector<std::string> onlookers(const net::Roster& roster);

/// A bot has its name in each language.
std::string name_in_tally(const Catalogue& say, const net::Score& score);

/// "Next to sit down: Ara, Jun", or nothing if a rematch would change no seat.
std::string next_up(const Catalogue& say, const net::Roster& roster);

/// "Alex: 2 wins in 3 games"
std::string tally_row(const Catalogue& say, const net::Score& score);

/// The people at other computers who have a say in starting the next match, and are ready or are not.
std::vector<std::string> deciders(const net::Roster& roster, const net::Welcome& welcome, bool are_ready);
/// Whether this computer has said that it is ready.
bool is_ready(const net::Roster& roster, const net::Welcome& welcome);
/// Whether it would play the next match, or as the owner must agree to a rematch, and has yet to say so.
bool is_awaited(const net::Roster& roster, const net::Welcome& welcome);

}  // namespace hanpan::text
