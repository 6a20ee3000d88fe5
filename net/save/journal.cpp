#include "net/save/journal.hpp"

#include "engine/core/json/codec.hpp"
#include "engine/games.hpp"
#include "net/save/saved_game.hpp"

namespace hanpan::net {

void Journal::turn_to(Heading heading) {
    if (heading_ == heading) return;
    file_.reset();
    version_.reset();
    is_over_ = false;
    heading_.reset();
    if (archive_.is_kept() && !game_named(heading.game).is_real_time()) heading_ = std::move(heading);
}

void Journal::note_roster(std::string_view line) {
    if (!is_recording() || roster_ == line) return;
    roster_ = line;
    if (file_) write(line);
}

void Journal::note_state(std::string_view line, std::int64_t version, bool is_over) {
    // Whoever comes back is shown the present state again.
    if (!is_recording() || version_ == version) return;
    // A list reads only the ends of a file, and the roster says whether the result counts.
    if (is_over && file_) write(roster_);
    if (write(line)) version_ = version;
    is_over_ = is_over;
    if (is_over) file_.reset();
}

std::string Journal::missed_since(std::int64_t version) const {
    if (!heading_ || version >= version_) return {};
    std::vector<std::string> states;
    try {
        states = states_after(archive_.game_file(*heading_), version);
    } catch (const BadSave&) {
        return {};
    }
    // The present state is sent anyway, and one without events, such as a new host's first, adds nothing to it.
    if (!states.empty() && states.back().find(R"("events":[],)") != std::string::npos) states.pop_back();
    std::string lines;
    for (const std::string& state : states) lines += R"({"missed":true,)" + state.substr(1) + '\n';
    return lines;
}

bool Journal::write(std::string_view line) {
    bool is_written = false;
    if (file_) {
        is_written = file_->append(line);
    } else if (file_ = LineFile::open(archive_.game_file(*heading_)); file_) {
        const std::string opening = file_->is_empty() ? json::dump(*heading_) + '\n' : "";
        is_written = file_->append(opening + roster_ + std::string(line));
    }
    if (!is_written) {
        file_.reset();
        archive_.report_trouble();
    }
    return is_written;
}

}  // namespace hanpan::net
