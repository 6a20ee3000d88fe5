// The guided games of turns, with no window: each is played out, and held to what its guide says.
#include <set>

#include "app/games/teaching.hpp"
#include "engine/core/reading.hpp"
#include "engine/football/football.hpp"
#include "engine/marble/board.hpp"
#include "engine/marble/marble.hpp"
#include "engine/marble/victory.hpp"
#include "engine/town/town.hpp"
#include "tests/catch.hpp"

namespace hanpan::games {
namespace {

using Awaits = Lesson::Awaits;

/// What a player has before them while the guide speaks.
template <TurnGame G>
struct Seen {
    typename G::State now{};
    std::vector<typename G::Event> events;  ///< Since the guide last spoke of something else.
    std::string speech;

    /// The latest of its kind.
    template <class Event>
    Event last(const std::function<bool(const Event&)>& fits = [](const Event&) { return true; }) const {
        std::optional<Event> found;
        for (const auto& event : events) {
            if (const auto* one = std::get_if<Event>(&event); one != nullptr && fits(*one)) found = *one;
        }
        return found.value();
    }
    bool says(const std::string& words) const { return speech.find(words) != std::string::npos; }
    bool says(const std::string& before, auto amount) const { return says(before + std::to_string(amount.count())); }
};

template <TurnGame G>
using Claims = std::map<std::string, std::function<bool(const Seen<G>&)>>;

Claims<football::Football> claims_of(football::Football) {
    using namespace football;
    using Seen = const Seen<Football>&;
    const auto is_down = [](Seen s, int down) { return s.now.offense == learner && s.now.down == down; };
    return {
        {"aim", [=](Seen s) { return is_down(s, 1) && s.says("you are ", s.now.lead_of(companion)); }},
        {"downs", [](Seen s) { return s.says("move the ball ", s.now.to_go); }},
        {"first", [=](Seen s) { return is_down(s, 1) && s.now.picked[companion] && !s.now.pick[companion]; }},
        {"dice", [](Seen s) { return s.last<Play>().was_thrown() && s.says("gained ", s.last<Play>().yards); }},
        {"second", [=](Seen s) { return is_down(s, 2) && s.says("2nd & ", s.now.to_go); }},
        {"third", [=](Seen s) { return is_down(s, 3) && s.last<Play>().yards == Yards{}; }},
        {"last_try", [=](Seen s) { return is_down(s, 4) && s.says("gained ", s.last<Play>().yards); }},
        {"fourth",
         [=](Seen s) { return is_down(s, 4) && s.now.lead_of(companion) > points_for[ScoreKind::field_goal]; }},
        {"first_down",
         [=](Seen s) { return is_down(s, 1) && s.last<Play>().first_down && s.now.to_go == yards_for_first_down; }},
        {"touchdown",
         [](Seen s) { return s.last<Score>().kind == ScoreKind::touchdown && s.now.lead_of(learner) > Points{}; }},
        {"defend", [](Seen s) { return s.now.offense == companion && s.says("4th & ", s.now.to_go); }},
        {"won",
         [](Seen s) { return s.now.clock == Seconds{} && s.now.offense == learner && !s.last<Play>().first_down; }},
    };
}

Claims<town::Town> claims_of(town::Town) {
    using namespace town;
    using Seen = const Seen<Town>&;
    const auto paid = [](Seen s, Card card, Seat to) {
        return s.last<Paid>([&](const Paid& one) { return one.claim && one.claim->card == card && one.to == to; });
    };
    const auto knows_purse = [](Seen s) { return s.says("ou have ", s.now.players[learner].coins); };
    const auto lacks_only_tower = [](const Player& player) {
        return std::ranges::all_of(landmarks_in(Deck::base),
                                   [&](Landmark one) { return player.has(one) != (one == Landmark::tower); });
    };
    return {
        {"aim", [](Seen s) { return s.now.players[learner].landmarks.empty(); }},
        {"throw", [](Seen s) { return s.now.thrower().has(Card::paddy) && s.now.thrower().has(Card::bakery); }},
        {"green", [=](Seen s) { return s.says("Bakery earned ", paid(s, Card::bakery, learner).coins); }},
        {"buy", knows_purse},
        {"blue",
         [=](Seen s) {
             return s.last<Threw>().seat == companion && s.says("earned you ", paid(s, Card::paddy, learner).coins);
         }},
        {"chart", [](Seen s) { return s.now.turn == learner; }},
        {"rival", [](Seen s) { return s.now.players[companion].has(Card::teahouse); }},
        {"red",
         [=](Seen s) {
             return s.says("took ", paid(s, Card::teahouse, companion).coins) &&
                    paid(s, Card::bakery, learner).coins > Coins{};
         }},
        {"station", [=](Seen s) { return knows_purse(s) && s.now.thrower().landmarks.empty(); }},
        {"save", knows_purse},
        {"later", [=](Seen s) { return knows_purse(s) && std::ranges::all_of(s.now.players, lacks_only_tower); }},
        {"two_dice",
         [](Seen s) { return s.says("your " + std::to_string(s.now.thrower().cards[Card::dairy]) + " Dairies"); }},
        {"tower", [=](Seen s) { return knows_purse(s) && s.says("", paid(s, Card::dairy, learner).coins); }},
        {"won", [](Seen s) { return s.last<Built>().landmark == Landmark::tower; }},
    };
}

Claims<marble::Marble> claims_of(marble::Marble) {
    using namespace marble;
    using Seen = const Seen<Marble>&;
    const auto paid = [](Seen s, Why why) { return s.last<Paid>([why](const Paid& one) { return one.why == why; }); };
    const auto whole_regions = [](Seen s) {
        return std::ranges::count_if(board().regions,
                                     [&](TileSet region) { return s.now.estates.of(learner).contains(region); });
    };
    return {
        {"aim", [](Seen s) { return s.now.estates.taken().empty(); }},
        {"throw", [](Seen s) { return s.now.mover().tile == start_tile; }},
        {"buy",
         [](Seen s) {
             return s.now.phase == Phase::build && s.says("Fernley") && board()[s.now.mover().tile].id == "fernley";
         }},
        {"owned", [](Seen s) { return s.says("toll: ", board()[s.last<Built>().tile].toll(s.last<Built>().level)); }},
        {"toll",
         [=](Seen s) { return paid(s, Why::toll).to == learner && s.says("paid you ", paid(s, Why::toll).coins); }},
        {"fate",
         [=](Seen s) { return paid(s, Why::fate).to == learner && s.says("gave you ", paid(s, Why::fate).coins); }},
        {"region", [=](Seen s) { return whole_regions(s) == 2; }},
        {"threat",
         [](Seen s) {
             return winning_tiles(s.now, learner).is_single() &&
                    s.now.estates.of(companion).contains(winning_tiles(s.now, learner));
         }},
        {"take_over",
         [=](Seen s) {
             return s.says("wage of ", paid(s, Why::wage).coins) && s.says("toll of ", paid(s, Why::toll).coins);
         }},
        {"won", [](Seen s) { return victory(s.now).value().way == Way::regions; }},
    };
}

/// Plays a lesson to its end, and returns the lines that were spoken. With no `whim` it takes the guide's advice.
template <TurnGame G>
std::set<std::string> play_lesson(Dice* whim) {
    const auto lesson = teaching_of(G::info().id).make_lesson();
    const std::array<std::string, 2> names{"민지", "Dubu"};
    const Claims<G> claims = claims_of(G{});
    std::set<std::string> spoken;
    Seen<G> seen;
    std::string line;
    for (int step = 0; step < 2000; ++step) {
        const auto before = seen.now;
        if (lesson->line() != line && !line.starts_with(lesson->line() + ".") && !lesson->line().ends_with(".instead"))
            seen.events.clear();
        while (const auto news = lesson->take_news()) {
            seen.now = read_state<G>(news->snapshot.view);
            for (const json::Value& event : news->snapshot.events.items())
                seen.events.push_back(json::read<typename G::Event>(event));
        }
        spoken.insert(line = lesson->line());
        seen.speech = lesson->speech({text::Catalogue::of(text::Language::en), names});
        INFO(line << ": " << seen.speech);
        REQUIRE(lesson->speech({text::Catalogue::of(text::Language::ko), names}) != seen.speech);
        const bool holds = line.ends_with(".instead") ? seen.now == before : claims.at(line)(seen);
        REQUIRE(holds);

        if (lesson->awaits() == Awaits::nothing) break;
        if (lesson->awaits() == Awaits::reading) {
            lesson->go_on();
        } else {
            lesson->act(whim != nullptr
                            ? json::Value::parse(json::dump(whim->one_of(legal_actions<G>(seen.now, learner))))
                            : lesson->advice());
        }
    }
    REQUIRE(G::outcome(seen.now) == Outcome{{learner}});
    return spoken;
}

TEMPLATE_TEST_CASE("the guide's own moves win a guided game, and none is turned down", "", football::Football,
                   town::Town, marble::Marble) {
    for (const std::string& line : play_lesson<TestType>(nullptr)) CHECK_FALSE(line.ends_with(".instead"));
}

TEMPLATE_TEST_CASE("any legal choices win a guided game, and what the guide says is what happened", "",
                   football::Football, town::Town, marble::Marble) {
    std::set<std::string> spoken;
    for (int seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        SeededDice whim(seed);
        spoken.merge(play_lesson<TestType>(&whim));
    }
    const std::string prefix = std::string(TestType::info().id) + ".guide.";
    for (const auto& [key, pattern] : text::Catalogue::of(text::Language::en).patterns()) {
        INFO(key << " is never said");
        if (key.starts_with(prefix)) CHECK(spoken.contains(key.substr(prefix.size())));
    }
}

}  // namespace
}  // namespace hanpan::games
