// What must hold of every game. A new game gets all of it by being listed in engine/games.cpp.
#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "engine/games.hpp"
#include "tests/catch.hpp"
#include "tests/engine/harness/random_play.hpp"

using namespace hanpan;
using namespace hanpan::harness;

namespace {

constexpr int most_steps = 50'000;
/// Enough for a whole game of turns. A real-time round of hard bots would take minutes under the sanitizers.
constexpr int most_hard_steps = 1'500;

struct Position {
    const Rules& rules;
    Match& match;
    SeededDice& whim;
    const Step* next;  ///< Null once the game is over.
    const SeededDice& dice;
};

/// Plays whole games of each listed game, and calls `check` before every step and after the last.
void at_every_position(int games, const std::function<void(const Position&)>& check, Level level = Level::random) {
    REQUIRE_FALSE(all_games().empty());
    for (const Rules* rules : all_games()) {
        for (int seed = 0; seed < games; ++seed) {
            INFO(rules->info().id << ", seed " << seed);
            SeededDice dice(seed);
            SeededDice whim(dice.next());
            const std::unique_ptr<Match> match = start_at_random(*rules, dice);
            while (!match->outcome()) {
                if (match->version() == most_steps) FAIL("the game does not end");
                const bool is_relieved = level == Level::hard && match->version() >= most_hard_steps;
                const Step step = Step::by_bots(*match, is_relieved ? Level::normal : level, whim);
                check({*rules, *match, whim, &step, dice});
                step.make(*match, dice);
            }
            check({*rules, *match, whim, nullptr, dice});
        }
    }
}

/// Members that a game does not know are ignored, so another game's action may mean one of this game's.
bool extends_any(const json::Value& action, const std::vector<json::Value>& actions) {
    return std::ranges::any_of(actions, [&](const json::Value& shorter) {
        return std::ranges::all_of(shorter.members(),
                                   [&](const auto& member) { return action[member.first] == member.second; });
    });
}

/// A tick is much like the one before, so most are passed over.
bool is_dull(const Position& at) {
    return at.rules.is_real_time() && at.next != nullptr && at.match.version() % 16 != 0;
}

}  // namespace

TEST_CASE("every game ends, with winners who sat at the table") {
    const Level level = GENERATE(from_range(every<Level>));
    const auto check = [](const Position& at) {
        if (at.next != nullptr) return;
        const Outcome outcome = *at.match.outcome();
        for (const Seat winner : outcome.winners) CHECK(winner.index() < at.match.seats());
        if (const TurnMatch* turns = at.match.by_turns()) CHECK(asked_in(*turns).empty());
    };
    at_every_position(level == Level::random ? 40 : 3, check, level);
}

TEST_CASE("every position is sound, and plays on from its JSON exactly as it would have") {
    at_every_position(6, [](const Position& at) {
        if (is_dull(at)) return;
        const std::string state = state_of(at.match);
        const std::unique_ptr<Match> restored = at.rules.restore(json::Value::parse(state));
        REQUIRE(state_of(*restored) == state);
        REQUIRE(restored->outcome() == at.match.outcome());
    });

    // A field that the JSON left out would show as a copy that drifts away from its original.
    std::unique_ptr<Match> copy;
    at_every_position(6, [&](const Position& at) {
        if (copy) {
            REQUIRE(state_of(*copy) == state_of(at.match));
            REQUIRE(events_of(*copy) == events_of(at.match));
            copy.reset();
        }
        if (at.next == nullptr || is_dull(at)) return;
        copy = at.rules.restore(json::Value::parse(state_of(at.match)));
        SeededDice same_dice = at.dice;
        at.next->make(*copy, same_dice);
    });
}

TEST_CASE("a seat's view is enough to know its legal actions") {
    at_every_position(3, [](const Position& at) {
        const TurnMatch* turns = at.match.by_turns();
        if (turns == nullptr) return;
        for (const Seat seat : asked_in(*turns)) {
            const auto from_view = at.rules.restore(json::Value::parse(view_of(at.match, seat)));
            REQUIRE(legal_of(*from_view->by_turns(), seat) == legal_of(*turns, seat));
        }
    });
}

TEST_CASE("an action is accepted exactly when it is listed as legal, and a refused one changes nothing") {
    // Whatever has been legal for anybody, in any game, is tried out of place too.
    std::map<std::string, std::set<const Rules*>> homes;
    std::vector<json::Value> known;
    at_every_position(3, [&](const Position& at) {
        const TurnMatch* turns = at.match.by_turns();
        if (turns == nullptr) return;
        const std::string before = state_of(at.match);
        for (const Seat seat : every_seat(at.match.seats())) {
            const std::vector<json::Value> legal = legal_of(*turns, seat);
            REQUIRE(legal.empty() != turns->is_asked(seat));
            std::set<std::string> listed;
            for (const json::Value& action : legal) {
                listed.insert(action.dump());
                if (!homes.contains(action.dump())) known.push_back(action);
                homes[action.dump()].insert(&at.rules);
            }
            REQUIRE(listed.size() == legal.size());

            for (int tries = 0; tries < 6 && !known.empty(); ++tries) {
                const json::Value& action = at.whim.one_of(tries < 2 && !legal.empty() ? legal : known);
                const std::unique_ptr<TurnMatch> trial = turns->clone();
                const bool is_at_home = homes[action.dump()].contains(&at.rules);
                const bool is_refused = trial->act(seat, action, at.whim).has_value();
                INFO(action.dump() << " by seat " << seat.index() << " in " << before);
                REQUIRE(is_refused != (is_at_home ? listed.contains(action.dump()) : extends_any(action, legal)));
                REQUIRE(trial->version() == turns->version() + (is_refused ? 0 : 1));
                if (is_refused) REQUIRE(state_of(*trial) == before);
            }
        }
    });
}

TEST_CASE("nobody else can tell what a seat has answered until the question is settled") {
    int compared = 0;
    at_every_position(3, [&](const Position& at) {
        const TurnMatch* turns = at.match.by_turns();
        if (turns == nullptr || asked_in(*turns).size() < 2) return;
        const Seat seat = at.next->seat;
        std::set<std::string> seen_by_others;
        for (const json::Value& action : legal_of(*turns, seat)) {
            const std::unique_ptr<TurnMatch> trial = turns->clone();
            trial->act(seat, action, at.whim);
            if (!trial->has_answered(seat)) continue;
            std::string seen = view_of(*trial, std::nullopt) + events_of(*trial);
            for (const Seat other : asked_in(*trial)) {
                seen += view_of(*trial, other) + written([&](json::Writer& out) { trial->write_legal(out, other); });
            }
            seen_by_others.insert(seen);
            ++compared;
        }
        REQUIRE(seen_by_others.size() == 1);
    });
    CHECK(compared > 0);
}
