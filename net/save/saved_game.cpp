#include "net/save/saved_game.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>
#include <limits>

#include "engine/core/json/codec.hpp"
#include "engine/games.hpp"
#include "net/wire/reports.hpp"
#include "net/wire/state_lines.hpp"

namespace hanpan::net {
namespace {

using enum BadSave::Reason;

/// Several lines of any game.
constexpr std::size_t end_size = std::size_t{16} << 10;
constexpr std::string_view state_begins = "\n{\"t\":\"state\",";

class Reader {
public:
    explicit Reader(const std::filesystem::path& path) {
        std::error_code failure;
        size = std::filesystem::file_size(path, failure);
        if (!failure) file_.open(path, std::ios::binary);
        if (!file_.is_open()) throw BadSave(unreadable);
        if (size > SavedGame::largest) throw BadSave(too_big);
    }

    std::string read(std::size_t from, std::size_t length) {
        std::string bytes(length, '\0');
        if (!file_.seekg(from).read(bytes.data(), length)) throw BadSave(unreadable);
        return bytes;
    }

    std::size_t size;

private:
    std::ifstream file_;
};

Heading read_heading(const json::Value& message) {
    if (message["t"].string() != Heading::tag.name) throw BadSave(not_a_save);
    if (message["format"].integer() > Heading::current_format) throw BadSave(newer);
    auto heading = json::read<Heading>(message);
    if (find_game(heading.game) == nullptr) throw BadSave(newer);
    heading.game = game_named(heading.game).info().id;
    for (const std::string& id : {heading.room, heading.table, heading.keeper}) report::plain_word(id);
    return heading;
}

Update roster_in(const json::Value& message) {
    return {report::read_roster(message), message};
}

/// Without the states between the first and the last two, of which one may be torn. They are known by how this program
/// begins them, since parsing them is the cost to be spared; one that is written otherwise is merely kept.
std::string abridged(std::string_view text) {
    const std::size_t first = text.find(state_begins);
    const std::size_t last = text.rfind(state_begins);
    if (first == last) return std::string(text);
    const std::size_t last_but_one = text.rfind(state_begins, last - 1);

    std::string kept(text.substr(0, first));
    for (std::size_t begin = first, end = 0; begin < last_but_one; begin = end) {
        end = text.find('\n', begin + 1);
        const std::string_view line = text.substr(begin, end - begin);
        if (begin == first || !line.starts_with(state_begins)) kept += line;
    }
    return kept += text.substr(last_but_one);
}

SavedGame from_ends(std::string_view text) {
    try {
        return SavedGame(abridged(text));
    } catch (const BadSave& refusal) {
        throw BadSave(refusal.reason);  // Its line is not the file's.
    }
}

}  // namespace

BadSave::BadSave(Reason why, int at_line) : runtime_error(std::string(name_of(why))), reason(why), line(at_line) {}

SavedGame SavedGame::open(const std::filesystem::path& file) {
    Reader reader(file);
    return SavedGame(reader.read(0, reader.size));
}

SavedGame SavedGame::open_ends(const std::filesystem::path& file) {
    Reader reader(file);
    return from_ends(reader.read(0, reader.size));
}

SavedGame::SavedGame(std::string text) : text_(std::move(text)) {
    int number = 0;
    int seats = 0;
    std::int64_t version = -1;
    for (std::size_t begin = 0; begin < text_.size();) {
        const Line line{begin, std::min(text_.find('\n', begin), text_.size()) - begin};
        begin += line.length + 1;
        ++number;
        if (text_.find_first_not_of(" \t\r", line.begin) >= line.begin + line.length) continue;
        try {
            take(line, parse(line), seats, version);
        } catch (const json::Error&) {
            if (heading_.game.empty()) throw BadSave(not_a_save);
            const bool is_torn = begin > text_.size();
            if (!is_torn) throw BadSave(damaged, number);
        }
    }
    if (states_.empty()) throw BadSave(no_moves);
}

void SavedGame::take(Line line, const json::Value& message, int& seats, std::int64_t& version) {
    if (heading_.game.empty()) {
        heading_ = read_heading(message);
    } else if (message["t"].string() == "lobby") {
        const int listed = static_cast<int>(report::read_roster(message).seats.size());
        if (!states_.empty() && listed != seats) throw json::Error("expected the same seats all through");
        seats = listed;
        last_roster_ = line;
    } else if (message["t"].string() == "state") {
        const Snapshot snapshot = report::read_snapshot(message, {});
        const std::unique_ptr<Match> match = game_named(heading_.game).restore(snapshot.view);
        if (match->seats() != seats || match->outcome() != snapshot.outcome) {
            throw json::Error("expected a state that fits its roster and its outcome");
        }
        if (std::exchange(version, snapshot.version) != snapshot.version) states_.push_back({line, last_roster_});
    } else if (!message["view"].is_null() || !message["seats"].is_null()) {
        throw json::Error("expected a state or a roster to say that it is one");
    }
}

Update SavedGame::state(std::size_t index) const {
    const json::Value message = parse(states_.at(index).line);
    return {report::read_snapshot(message, {}), message};
}

Update SavedGame::roster(std::size_t index) const {
    return roster_in(parse(states_.at(index).roster));
}

Update SavedGame::last_roster() const {
    return roster_in(parse(last_roster_));
}

json::Value SavedGame::parse(Line line) const {
    return json::Value::parse(std::string_view(text_).substr(line.begin, line.length));
}

Summary Summary::of(const std::filesystem::path& file) {
    Reader reader(file);
    // The whole lines at both ends make a short saved game of their own.
    std::string ends = reader.read(0, reader.size > 2 * end_size ? end_size : reader.size);
    if (ends.size() < reader.size) {
        const std::string tail = reader.read(reader.size - end_size, end_size);
        ends.resize(ends.rfind('\n') + 1);
        // A large party's roster can leave no room for the first state.
        const bool has_begun = ends.find(state_begins) != std::string::npos;
        ends = has_begun ? ends + tail.substr(std::min(tail.find('\n'), tail.size())) : reader.read(0, reader.size);
    }
    const SavedGame game = from_ends(ends);
    return {game.heading(), std::get<Roster>(game.roster(0).news), game.last_snapshot(),
            std::get<Roster>(game.last_roster().news).is_ended_early};
}

std::vector<std::string> states_after(const std::filesystem::path& file, std::int64_t version) {
    constexpr std::string_view numbered = "\n{\"t\":\"state\",\"version\":";
    Reader reader(file);
    const std::size_t length = std::min(reader.size, std::size_t{256} << 10);
    const std::string tail = reader.read(reader.size - length, length);

    // From the end, since of two moves with one version the later is the one that stood.
    std::vector<std::string> states;
    std::int64_t next = std::numeric_limits<std::int64_t>::max();
    for (std::string_view rest = tail; next > version + 1;) {
        const std::size_t begin = rest.rfind(numbered);
        if (begin == std::string_view::npos) break;
        rest = rest.substr(0, begin);
        const std::size_t end = tail.find('\n', begin + 1);
        std::int64_t own = next;
        std::from_chars(tail.data() + begin + numbered.size(), tail.data() + tail.size(), own);
        if (own >= next || end == std::string::npos) continue;
        next = own;
        if (own > version) states.push_back(tail.substr(begin + 1, end - begin - 1));
    }
    std::ranges::reverse(states);
    return states;
}

}  // namespace hanpan::net
