// fuzz_seeds FOLDER: writes each target's first inputs to FOLDER/TARGET, with the code that writes the real ones.
#include <filesystem>
#include <fstream>
#include <set>

#include "engine/core/json/codec.hpp"
#include "engine/games.hpp"
#include "net/identity.hpp"
#include "net/save/heading.hpp"
#include "net/wire/reports.hpp"
#include "net/wire/roll_call.hpp"
#include "net/wire/state_lines.hpp"
#include "tests/fuzz/transcript.hpp"

namespace hanpan::fuzz {
namespace {

using namespace net;
using namespace net::request;

class Corpus {
public:
    explicit Corpus(std::filesystem::path folder) : folder_(std::move(folder)) {}

    void add(std::string_view target, const std::string& input) {
        std::filesystem::create_directories(folder_ / target);
        std::ofstream(folder_ / target / ("seed-" + std::to_string(++count_)), std::ios::binary) << input;
    }

private:
    std::filesystem::path folder_;
    int count_ = 0;
};

std::string from(int guest, const std::vector<Any>& requests) {
    std::string lines;
    for (const Any& request : requests) lines += std::to_string(guest) + line_of(request);
    return lines;
}

void add_parties(Corpus& corpus, const Rules& rules, const Snapshot& asking) {
    const std::string game(rules.info().id);
    const json::Value one = json::Value::parse("1");
    const Hello guest{.name = "민지", .room = "ROOM"};
    const Hello watcher{.name = "Sam", .room = "ROOM", .watch = true};
    const Hello returning{.token = "TOKEN"};
    const std::string moves = "3*\n0*\n3*\n0*\n3*\n0*\n";
    const json::Value action = asking.offers.empty() ? one : asking.offers[0].legal.items().back();

    const std::vector<std::string> sequels{
        moves + "0.\n" + moves,
        "0>\n" + from(0, {Ready{}, Leave{}}) + from(1, {guest}) + from(3, {Ready{}, Reopen{}}),
        R"(0{"t":"act","ask":"ASK","action":)" + action.dump() + "}\n" + from(0, {Act{Seat{1}, 1, action}}),
        from(0, {Hold{Seat{1}, 2, {{1, -1}}}, Say{"안녕"}, Ping{one}, StandBy{4000}}) + "0.\n0-\n" +
            from(1, {returning}),
        from(1, {watcher}) + "0-\n" + from(3, {GiveSeat{{}, "Sam", Seat{1}}, Dismiss{{}, "Sam"}, Pause{}}) + moves,
        from(3, {SetOption{{}, "timer", "30"}, SetOption{{}, "spectators", "off"}, Reopen{}, Leave{true}}) + moves,
        from(0, {AddPlayer{"Jo"}, RemovePlayer{Seat{1}}, Leave{}}) + from(2, {guest, Ready{}}) + from(3, {Leave{}}),
        from(2,
             {Knock{"table", "challenge"}, Hello{.keys = {"key"}, .table = "table", .key = "key", .proof = "proof"}}) +
            from(1, {Ballot{"table", 11, "key", "proof"}})};
    const std::vector<std::string> openings{
        'H' + game + '\n', from(3, {Hello{.name = "Alex", .open = NewTable{game, 2, 0, Level::easy, 0}}})};
    const std::string lobby = from(0, {guest, Ready{}}) + from(3, {SetOption{{}, "minutes", "3"}});
    const std::string reshuffle =
        from(3, {Resize{{}, 3}, SetBot{{}, Seat{2}, Level::easy}, AddPlayer{"Kim"}, SetOption{{}, "first", "fixed"}});
    const std::string start = from(3, {Ready{}, Start{}});
    for (const std::string& opening : openings) {
        for (const std::string& sequel : sequels) {
            corpus.add("wire", (opening + lobby).append(start).append(sequel));
            corpus.add("wire", (opening + lobby).append(reshuffle).append(sequel).append(start));
        }
    }
}

/// The states that show a kind of event for the first time, and the last.
std::vector<std::string> novel_states(const Transcript& told, std::set<std::string>& known) {
    std::vector<std::string> states;
    for (const std::string& state : told.states) {
        bool is_novel = &state == &told.states.back();
        for (const json::Value& event : json::Value::parse(state)["events"].items()) {
            is_novel |= known.insert(event["e"].dump()).second;
        }
        if (is_novel) states.push_back(state);
    }
    return states;
}

void add_games(Corpus& corpus, const Rules& rules) {
    std::set<std::string> known;
    for (int seed = 0; seed < 8; ++seed) {
        const Transcript told = Transcript::of(rules, seed);
        const Welcome& welcome = told.welcome;
        const std::string roster = report::line_of(told.roster);
        const std::string greeting = report::line_of(welcome) + roster;
        const std::string start =
            json::dump(Heading{welcome.game, welcome.room, welcome.table, 1, key_of(welcome.token)}) + '\n' + roster;
        std::vector<std::string> states = novel_states(told, known);
        states.push_back(told.states[told.states.size() / 2]);
        for (const std::string& state : states) {
            corpus.add("wire", greeting + state);
            if (!rules.is_real_time()) corpus.add("saves", start + state);
        }
        if (seed > 0) continue;

        const Snapshot opening = report::read_snapshot(json::Value::parse(told.states[0]), welcome.seats);
        add_parties(corpus, rules, opening);
        corpus.add("wire", greeting + report::line_of(Chat{"Sam", "안녕"}) + report::ping_line(1) +
                               line_of(Pong{{json::Value::parse("1")}}) + report::refusal_line("stale") +
                               report::parting_line(Fault::silent));
        corpus.add("wire", greeting + 'R' + report::line_of(Presence{Role::host, 1, "127.0.0.1", "a", "b", "c"}) + 'R' +
                               report::line_of(Promise{"key", "proof", {told.roster, opening}}));
        corpus.add("discovery",
                   "hanpan_discover_v1\nhanpan_discover_v1 K7QX\n" +
                       report::line_of(FoundTable{"", 4000, "K7QX", welcome.game, "민지", 1, false, "id"}));

        // Long enough that a list reads only its two ends.
        std::string whole = start;
        for (std::size_t i = 0; i < told.states.size() && whole.size() < 33'000; ++i) whole += told.states[i];
        corpus.add("saves", whole + roster + told.states.back());
    }
}

}  // namespace
}  // namespace hanpan::fuzz

int main(int count, char** arguments) {
    if (count != 2) return 2;
    hanpan::fuzz::Corpus corpus(arguments[1]);
    for (const hanpan::Rules* rules : hanpan::all_games()) hanpan::fuzz::add_games(corpus, *rules);
}
