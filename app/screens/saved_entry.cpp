#include "app/screens/saved_entry.hpp"

#include <set>

#include "app/text/grammar.hpp"
#include "app/text/table_talk.hpp"
#include "net/save/line_file.hpp"

namespace hanpan::screens {
namespace {

/// An unfinished game is offered until this many others have been played since.
constexpr std::size_t recent_games = 5;

std::variant<net::Summary, net::BadSave> read_summary(const std::filesystem::path& file) {
    try {
        return net::Summary::of(file);
    } catch (const net::BadSave& refusal) {
        return refusal;
    }
}

/// From the start, or by a ticket for one that was given later.
bool had_a_seat(const net::Archive& archive, const net::Summary& game) {
    const net::Computer* keeper = game.roster.record.computer(game.heading.keeper);
    std::error_code unreadable;
    return (keeper != nullptr && !keeper->seats.empty()) ||
           std::filesystem::exists(archive.ticket_file(game.heading.table, game.heading.keeper), unreadable);
}

}  // namespace

SavedEntry::SavedEntry(const net::Archive::Entry& entry)
    : entry_(entry),
      contents_(read_summary(entry.file)),
      can_go_on_(summary() != nullptr && !summary()->last.outcome && !net::LineFile::is_held(entry.file)) {}

std::vector<std::string> SavedEntry::names(const text::Catalogue& say) const {
    return summary() != nullptr ? text::seat_names(say, summary()->roster) : std::vector<std::string>();
}

std::string SavedEntry::players(const text::Catalogue& say) const {
    return summary() != nullptr ? text::listed(names(say)) : file().filename().string();
}

std::string SavedEntry::state(const text::Catalogue& say) const {
    if (const auto* refusal = std::get_if<net::BadSave>(&contents_)) return text::explain(say, *refusal);
    const auto& [heading, roster, last, is_ended_early] = *summary();
    if (last.outcome && is_ended_early) return say("history.ended_early");
    if (!last.outcome && !can_go_on_) return say("history.in_use");
    const std::vector<std::string> names = text::seat_names(say, roster);
    const text::Voice voice{say, names};
    const text::Storyteller& storyteller = text::storyteller_of(heading.game);
    if (!last.outcome) return say("history.unfinished", {{"progress", storyteller.progress(voice, last.view)}});
    return text::verdict(voice, heading.game, *last.outcome) + " " + storyteller.ending(voice, last.view);
}

std::string SavedEntry::when(const text::Catalogue& say) const {
    using namespace std::chrono;
    const auto age = duration_cast<minutes>(std::filesystem::file_time_type::clock::now() - entry_.played);
    if (age < 1min) return say("ago.now");
    if (age < 1h) return say("ago.minutes", {{"n", age.count()}});
    if (age < 24h) return say("ago.hours", {{"n", duration_cast<hours>(age).count()}});
    return say("ago.days", {{"n", duration_cast<days>(age).count()}});
}

std::vector<SavedEntry> latest_unfinished(const net::Archive& archive) {
    const std::vector<net::Archive::Entry> games = archive.games();
    std::set<std::string> tables;
    std::vector<SavedEntry> unfinished;
    for (std::size_t i = 0; i < std::min(recent_games, games.size()); ++i) {
        SavedEntry entry(games[i]);
        // A table that has played another match since has finished this one, with or without this computer.
        if (entry.summary() == nullptr || !tables.insert(entry.summary()->heading.table).second) continue;
        if (entry.can_go_on() && had_a_seat(archive, *entry.summary())) unfinished.push_back(std::move(entry));
    }
    return unfinished;
}

}  // namespace hanpan::screens
