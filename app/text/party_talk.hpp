#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "app/text/catalogue.hpp"
#include "net/update.hpp"

/// What the window and the terminal both say about the people at a table.
namespace hanpan::text {

/// Somebody has come, gone, taken another name or become the host. It is kept without words, to be told in any
/// language.
struct Change {
    enum class Kind { came, went, renamed, hosts };

    Kind kind;
    std::string name;
    std::string new_name;

    std::string sentence(const Catalogue& say) const;
    bool operator==(const Change&) const = default;
};

/// Follows who is at a table from one roster to the next.
class Attendance {
public:
    /// Nothing for the first roster.
    std::vector<Change> follow(const net::Roster& now);
    /// The others may have lost theirs too, as when a server restarts, and be on their way back.
    void note_lost_link() { has_lost_link_ = true; }
    /// Whether the last roster shows somebody as offline who is only on their way to a new host.
    bool awaits_followers() const { return !following_.empty(); }

private:
    std::optional<net::Roster> last_;
    std::set<std::string> present_;
    /// A new host starts with everyone offline, but those who are on their way to it have not left.
    std::set<std::string> following_;
    bool has_lost_link_ = false;
};

/// "Ann, Ben", or with more than two their number.
std::string named_or_counted(const Catalogue& say, const std::vector<std::string>& names);
/// The people who are connected, with or without a seat.
std::set<std::string> present_at(const net::Roster& roster);

/// Whether a round in real time has gone with its host, and the party with a new one.
bool is_round_lost(const net::Roster& before, const net::Roster& now);

std::vector<std::string> names_among(std::span<const net::Person> people);
/// Brings the seats' names up to date. A seat that has opened keeps its name, which its story is still told with.
void follow_names(std::vector<std::string>& names, const Catalogue& say, const net::Roster& roster);
/// Whoever is at the table or in its tally.
std::vector<std::string> everyone_named(const net::Roster& roster);
/// The spectators who are not waiting for a seat.
std::vector<std::string> onlookers(const net::Roster& roster);

/// A bot has its name in each language.
std::string name_in_tally(const Catalogue& say, const net::Score& score);

/// The people and the bots that still have a seat, by their wins. If the first `room` rows leave out somebody at
/// this computer, the last of the others make way.
std::vector<net::Score> tally_to_show(const net::Roster& roster, const net::Welcome& welcome, std::size_t room);

/// After a result, the people who would give up their seats for the next match.
std::vector<std::string> sitting_out(const net::Roster& roster);
/// "Up next: Ara · Sitting out: Jun", or nothing if a rematch would change no seat.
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
