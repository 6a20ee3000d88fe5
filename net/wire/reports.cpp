#include "net/wire/reports.hpp"

#include <algorithm>

#include "engine/core/json/codec.hpp"
#include "engine/games.hpp"
#include "net/player_text.hpp"
#include "net/wire/destination.hpp"
#include "net/wire/edition.hpp"

namespace hanpan::net::report {
namespace {

// The wire's form of each kind of update. The updates themselves stay plain, for the screens that read them.

struct WelcomeLine : Welcome {
    static constexpr json::Tag tag{"t", "welcome"};
    int protocol = protocol_version;
    std::optional<Seat> seat;

    static void describe(auto& self, auto& field) {
        field("protocol", self.protocol, json::within(protocol_version, protocol_version));
        field("game", self.game);
        field("room", self.room);
        field("seat", self.seat);
        field("token", self.token, json::or_default());
        field("seats", self.seats, json::or_default());
        field("table", self.table, json::or_default());
        field("match", self.match, json::or_default());
        field("owner", self.is_owner, json::or_default());
        field("name", self.name, json::or_default());
    }
};

struct OccupantEntry : Occupant {
    static void describe(auto& self, auto& field) {
        field("name", self.name, json::or_default());
        field("kind", self.kind);
        field("ready", self.ready);
        field("online", self.online);
        field("level", self.level, json::if_set());
        field("stand_in", self.stand_in, json::if_set());
        field("steered_by_bot", self.is_steered_by_bot, json::if_set());
        field("learning", self.is_learning, json::if_set());
    }
};

struct PersonEntry : Person {
    static void describe(auto& self, auto& field) {
        field("name", self.name);
        field("computer", self.computer);
        field("ready", self.ready);
    }
};

struct ScoreEntry : Score {
    static void describe(auto& self, auto& field) {
        field("name", self.name);
        field("bot", self.is_bot, json::if_set());
        field("wins", self.wins, json::within(0, last_epoch));
        field("games", self.games, json::within(0, last_epoch));
        field("in_a_row", self.in_a_row, json::if_set(json::within(0, last_epoch)));
    }
};

struct ComputerEntry : Computer {
    static void describe(auto& self, auto& field) {
        field("name", self.name);
        field("key", self.key);
        field("seats", self.seats);
        field("online", self.online);
        field("address", self.address, json::if_set());
        field("port", self.port, json::if_set());
        field("votes", self.votes, json::if_set());
    }
};

struct RecordEntry : TableRecord {
    std::vector<ComputerEntry> entries;

    static void describe(auto& self, auto& field) {
        field("game", self.game);
        field("room", self.room);
        field("table", self.table);
        field("match", self.match, json::within(0, last_epoch));
        field("epoch", self.epoch, json::within(0, last_epoch));
        field("provisional", self.is_provisional, json::if_set());
        field("revision", self.revision, json::within(0, INT32_MAX));
        field("pace_ms", self.pace_ms, json::within(0, 3'600'000));
        field("starts_by_itself", self.starts_by_itself);
        field("reach", self.reach);
        field("computers", self.entries);
        field("earlier_options", self.earlier_options, json::if_set());
    }
};

struct RosterLine : Roster {
    static constexpr json::Tag tag{"t", "lobby"};
    std::vector<OccupantEntry> entries;
    std::optional<RecordEntry> recorded;
    std::vector<PersonEntry> waiting_entries;
    std::vector<PersonEntry> next_entries;
    std::vector<ScoreEntry> tally_entries;

    static void describe(auto& self, auto& field) {
        field("seats", self.entries);
        field("spectators", self.spectators, json::or_default());
        field("host", self.host, json::or_default());
        field("options", self.options);
        field("phase", self.phase, json::or_default());
        field("paused", self.paused, json::or_default());
        field("table_options", self.table_options);
        field("cut_off", self.is_cut_off, json::if_set());
        field("record", self.recorded);
        field("waiting", self.waiting_entries, json::if_set());
        field("next", self.next_entries, json::if_set());
        field("tally", self.tally_entries, json::if_set());
        field("ended_early", self.is_ended_early, json::if_set());
    }
};

struct ChatLine : Chat {
    static constexpr json::Tag tag{"t", "chat"};

    static void describe(auto& self, auto& field) {
        field("name", self.name);
        field("text", self.text);
    }
};

struct ReactionLine {
    static constexpr json::Tag tag{"t", "reaction"};
    std::string name;
    std::string reaction;

    static void describe(auto& self, auto& field) {
        field("name", self.name);
        field("reaction", self.reaction);
    }
};

struct TableLine : FoundTable {
    static constexpr json::Tag tag{"t", "table"};

    static void describe(auto& self, auto& field) {
        field("address", self.address, json::or_default());
        field("port", self.port, json::within(1, UINT16_MAX));
        field("room", self.room);
        field("game", self.game);
        field("host", self.host);
        field("open_seats", self.open_seats, json::within(0, max_seats));
        field("playing", self.playing, json::or_default());
        field("at_result", self.is_at_result, json::if_set());
        field("table", self.table, json::or_default());
    }
};

struct ErrorLine {
    static constexpr json::Tag tag{"t", "error"};
    std::string code;
    std::string why;
    std::string detail;
    bool closing = false;

    static void describe(auto& self, auto& field) {
        field("code", self.code);
        field("why", self.why, json::if_set());
        field("detail", self.detail, json::if_set());
        field("closing", self.closing, json::if_set());
    }
};

std::string as_line(const auto& message) {
    return json::dump(message) + '\n';
}

ErrorLine error_for(Fault fault) {
    ErrorLine error{.code = std::string(name_of(broadly(fault)))};
    if (broadly(fault) != fault) error.why = name_of(fault);
    return error;
}

void expect(bool holds, const char* what) {
    if (!holds) throw json::Error(std::string("expected ") + what);
}

std::string known_game(std::string_view id) {
    const Rules* rules = find_game(id);
    expect(rules != nullptr, "a game that this version has");
    return std::string(rules->info().id);
}

TableRecord checked(RecordEntry record, int seats) {
    record.game = known_game(record.game);
    plain_word(record.room);
    plain_word(record.table);
    const auto is_short = [](const std::string& choice) { return choice.size() <= 64; };
    expect(std::ranges::all_of(record.earlier_options, is_short), "short options");
    record.earlier_options.resize(std::min<std::size_t>(record.earlier_options.size(), 64));
    expect(record.entries.size() <= 2 * most_people, "a few computers");
    for (Computer& computer : record.entries) {
        computer.name = clean_name(computer.name);
        plain_word(computer.key);
        for (const Seat seat : computer.seats) expect(seat.index() < seats, "a seat that the table has");
        // Never a name, whose look-up would tell a third party.
        if (!computer.address.empty() && !Destination{computer.address}.is_numeric()) computer.port = 0;
        record.computers.push_back(std::move(computer));
    }
    return static_cast<TableRecord&&>(record);
}

std::vector<Person> checked(const std::vector<PersonEntry>& entries) {
    expect(entries.size() <= most_people, "a few people");
    std::vector<Person> people;
    people.reserve(entries.size());
    for (const Person& one : entries) people.push_back({clean_name(one.name), clean_name(one.computer), one.ready});
    return people;
}

}  // namespace

std::string plain_word(const std::string& word) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    expect(word.size() <= 64 && word.find_first_not_of(letters) == std::string::npos, "a plain word");
    return word;
}

std::string line_of(const Welcome& welcome) {
    WelcomeLine line{welcome};
    if (!welcome.seats.empty()) line.seat = welcome.seats[0];
    return as_line(line);
}

std::string line_of(const Roster& roster) {
    RosterLine line{roster};
    for (const Occupant& occupant : roster.seats) line.entries.push_back({occupant});
    line.recorded = RecordEntry{roster.record};
    for (const Computer& computer : roster.record.computers) line.recorded->entries.push_back({computer});
    for (const Person& person : roster.waiting) line.waiting_entries.push_back({person});
    for (const Person& person : roster.next) line.next_entries.push_back({person});
    for (const Score& score : roster.tally) line.tally_entries.push_back({score});
    return as_line(line);
}

std::string line_of(const Chat& chat) {
    if (chat.reaction) return as_line(ReactionLine{chat.name, std::string(name_of(*chat.reaction))});
    return as_line(ChatLine{chat});
}

std::string line_of(const FoundTable& table) {
    return as_line(TableLine{table});
}

std::string ping_line(std::int64_t n) {
    return R"({"t":"ping","n":)" + std::to_string(n) + "}\n";
}

std::string refusal_line(std::string_view code) {
    const std::optional<Fault> fault = named<Fault>(code);
    return as_line(fault ? error_for(*fault) : ErrorLine{.code = std::string(code)});
}

std::string parting_line(Fault fault, std::string_view detail) {
    ErrorLine error = error_for(fault);
    error.detail = detail;
    error.closing = true;
    return as_line(error);
}

Welcome read_welcome(const json::Value& message) {
    auto welcome = json::read<WelcomeLine>(message);
    if (welcome.seats.empty() && welcome.seat) welcome.seats = {*welcome.seat};
    welcome.game = known_game(welcome.game);
    plain_word(welcome.room);
    plain_word(welcome.table);
    plain_word(welcome.token);
    welcome.name = clean_name(welcome.name);
    return static_cast<Welcome&&>(welcome);
}

Roster read_roster(const json::Value& message) {
    auto roster = json::read<RosterLine>(message);
    expect(!roster.entries.empty() && roster.entries.size() <= max_seats, "one to eight seats");
    for (Occupant& occupant : roster.entries) {
        occupant.name = clean_name(occupant.name);
        roster.seats.push_back(std::move(occupant));
    }
    for (std::string& name : roster.spectators) name = clean_name(name);
    roster.host = clean_name(roster.host);
    roster.waiting = checked(roster.waiting_entries);
    roster.next = checked(roster.next_entries);
    expect(roster.tally_entries.size() <= longest_tally, "a short tally");
    for (Score& score : roster.tally_entries) {
        score.name = clean_name(score.name);
        roster.tally.push_back(std::move(score));
    }
    if (roster.recorded) roster.record = checked(*roster.recorded, static_cast<int>(roster.seats.size()));
    return static_cast<Roster&&>(roster);
}

Chat read_chat(const json::Value& message) {
    const auto chat = json::read<ChatLine>(message);
    return {clean_name(chat.name), clean_chat(chat.text)};
}

std::optional<Chat> read_reaction(const json::Value& message) {
    const auto line = json::read<ReactionLine>(message);
    const std::optional<Reaction> reaction = named<Reaction>(line.reaction);
    if (!reaction) return std::nullopt;
    return Chat{.name = clean_name(line.name), .reaction = reaction};
}

std::string read_error_code(const json::Value& message) {
    const auto error = json::read<ErrorLine>(message);
    return plain_word(named<Fault>(error.why) ? error.why : error.code);
}

FoundTable read_found_table(const json::Value& message) {
    expect(message["t"].string() == TableLine::tag.name, "a table");
    auto table = json::read<TableLine>(message);
    table.game = known_game(table.game);
    table.host = clean_name(table.host);
    plain_word(table.room);
    plain_word(table.table);
    return static_cast<FoundTable&&>(table);
}

}  // namespace hanpan::net::report
