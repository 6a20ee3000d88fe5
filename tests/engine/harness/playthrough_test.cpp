// One seeded game of each kind is checked in, so that a change of rules shows up as a diff that a person can read, and
// a speed-up shows up as none. To accept a change, run this test with HANPAN_RECORD=1.
#include <cstdlib>
#include <fstream>

#include "engine/games.hpp"
#include "tests/catch.hpp"
#include "tests/engine/harness/random_play.hpp"

using namespace hanpan;
using namespace hanpan::harness;

namespace {

constexpr std::size_t most_lines = 200;

/// Random players, since their moves do not change when a bot learns something.
std::vector<std::string> playthrough(const Rules& rules) {
    SeededDice dice(1);
    SeededDice whim(2);
    const std::unique_ptr<Match> match = rules.start(rules.info().usual_seats, rules.usual_options(), dice);
    std::vector<std::string> lines{"start " + state_of(*match)};
    while (!match->outcome()) {
        const Step step = Step::by_bots(*match, Level::random, whim);
        step.make(*match, dice);
        if (lines.size() >= most_lines) continue;
        if (!step.action.empty()) lines.push_back("seat " + std::to_string(step.seat.index()) + " " + step.action);
        for (const json::Value& event : json::Value::parse(events_of(*match)).items())
            lines.push_back("    " + event.dump());
    }
    lines.push_back("after " + std::to_string(match->version()) + " steps " + state_of(*match));
    return lines;
}

}  // namespace

TEST_CASE("each game plays as its recorded playthrough does") {
    for (const Rules* rules : all_games()) {
        const std::string path = HANPAN_TESTS_FOLDER "/playthroughs/" + std::string(rules->info().id) + ".txt";
        const std::vector<std::string> lines = playthrough(*rules);
        if (std::getenv("HANPAN_RECORD") != nullptr) {
            std::ofstream record(path);
            for (const std::string& line : lines) record << line << '\n';
        }
        std::ifstream recorded(path);
        for (std::size_t number = 0; number < lines.size(); ++number) {
            std::string line;
            std::getline(recorded, line);
            INFO(path << ':' << number + 1);
            REQUIRE(lines[number] == line);
        }
    }
}
