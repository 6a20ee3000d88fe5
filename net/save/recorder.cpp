#include "net/save/recorder.hpp"

#include "engine/core/json/codec.hpp"
#include "engine/games.hpp"

namespace hanpan::net {
namespace {

/// The state as a spectator was told it: with no legal actions, and without this seat's own secrets.
std::string spectators_line(const Rules& rules, const Snapshot& snapshot) {
    std::string line;
    json::Writer out(line);
    const json::FieldWriter field{out};
    out.begin_object();
    out.key("t").word("state");
    field("version", snapshot.version);
    field("ask", snapshot.ask);
    field("outcome", snapshot.outcome);
    field("events", snapshot.events);
    rules.restore(snapshot.view)->write_view(out.key("view"), std::nullopt);
    out.key("legal").raw("[]");
    out.end_object();
    return line + '\n';
}

}  // namespace

void Recorder::note(const Update& update) {
    if (!archive_.is_kept()) return;
    if (const auto* welcome = std::get_if<Welcome>(&update.news)) welcome_ = *welcome;
    if (const auto* snapshot = std::get_if<Snapshot>(&update.news)) note_state(*snapshot);
    if (journal_ && std::holds_alternative<Roster>(update.news)) {
        journal_->turn_to(heading_of(welcome_));
        journal_->note_roster(update.message.dump() + '\n');
    }
}

void Recorder::leave_game_to_table(bool is_left) {
    if (is_left) journal_.reset();
    if (!is_left && !journal_) journal_.emplace(archive_);
}

void Recorder::note_state(const Snapshot& snapshot) {
    snapshot.outcome ? ticket_.discard() : ticket_.keep(welcome_, server_);
    if (!journal_ || !journal_->is_recording()) return;
    journal_->note_state(spectators_line(game_named(welcome_.game), snapshot), snapshot.version,
                         snapshot.outcome.has_value());
}

}  // namespace hanpan::net
