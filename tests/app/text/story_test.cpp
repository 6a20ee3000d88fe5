#include <algorithm>

#include "app/text/table_talk.hpp"
#include "app/text/unicode.hpp"
#include "engine/games.hpp"
#include "tests/catch.hpp"
#include "tests/engine/harness/random_play.hpp"

using namespace hanpan;
using namespace hanpan::harness;
using namespace hanpan::text;

namespace {

/// Every sentence that the window or the terminal could show of one whole game.
std::vector<std::string> whole_story(const Rules& rules, Language language, int seed) {
    const std::vector<std::string> names(max_seats, "Alex");
    const Voice voice{Catalogue::of(language), names};
    const Storyteller& storyteller = storyteller_of(rules.info().id);
    SeededDice dice(seed);
    const std::unique_ptr<Match> match = start_at_random(rules, dice);

    std::vector<std::string> story;
    const auto view = [&] { return json::Value::parse(view_of(*match, std::nullopt)); };
    while (!match->outcome()) {
        const Step step = Step::by_bots(*match, seed % 2 == 0 ? Level::random : Level::easy, dice);
        if (!step.action.empty()) story.push_back(storyteller.choice(voice, view(), json::Value::parse(step.action)));
        step.make(*match, dice);
        const std::vector<json::Value> events = json::Value::parse(events_of(*match)).items();
        for (const json::Value& event : events) {
            if (const auto line = storyteller.tell(voice, event)) story.push_back(line->headline + " " + line->detail);
        }
        if (!events.empty()) story.push_back(storyteller.situation(voice, view()));
    }
    story.push_back(verdict(voice, rules.info().id, *match->outcome()));
    story.push_back(storyteller.ending(voice, view()));
    for (const Seat seat : every_seat(match->seats())) story.push_back(storyteller.standing(voice, view(), seat));
    return story;
}

}  // namespace

TEST_CASE("a whole English game has no Hangul") {
    const int seed = GENERATE(range(0, 6));
    for (const Rules* rules : all_games()) {
        const std::vector<std::string> story = whole_story(*rules, Language::en, seed);
        const auto korean = std::ranges::find_if(story, has_hangul);
        if (korean != story.end()) FAIL(*korean);
        CHECK(story.size() > 3);
    }
}

TEST_CASE("a whole Korean game has no English word but the players' names") {
    const int seed = GENERATE(range(0, 6));
    for (const Rules* rules : all_games()) {
        for (std::string sentence : whole_story(*rules, Language::ko, seed)) {
            INFO(sentence);
            for (std::size_t at = 0; (at = sentence.find("Alex")) != std::string::npos;) sentence.erase(at, 4);
            REQUIRE(sentence.find_first_of("abcdefghijklmnopqrstuvwxyz{}") == std::string::npos);
        }
    }
}
