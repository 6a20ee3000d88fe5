
#include "app/games/dodge/teaching.hpp"
#include "engine/core/reading.hpp"
#include "engine/dodge/dodge.hpp"
#include "tests/catch.hpp"

namespace hanpan::dodge {
namespace {

using Awaits = games::Lesson::Awaits;

/// Follows the guided game as its view does, and notes what the guide says.
struct Pupil {
    std::unique_ptr<games::Lesson> lesson = make_lesson();
    State state;
    Events events;  ///< Of the drill that is or last was under way.
    Tick tick = 0;
    std::vector<std::string> lines;

    Pupil() { listen(); }

    void listen() {
        while (const auto news = lesson->take_news()) {
            state = read_state<Dodge>(news->snapshot.view);
            REQUIRE_FALSE(state.is_over());
            if (news->is_new_scene) tick = state.tick;
            for (const json::Value& event : news->snapshot.events.items()) events.push_back(json::read<Event>(event));
        }
        if (lesson->awaits() == Awaits::steering) return;
        lines.push_back(lesson->line());
        for (const text::Language language : every<text::Language>)
            REQUIRE_FALSE(lesson->speech({text::Catalogue::of(language), {}}).empty());
    }

    /// Plays one drill, in frames of so many ticks.
    void drill(bool asks_to_be_shown, Tick frame, const std::function<Input()>& keys = [] { return Input{}; }) {
        events.clear();
        lesson->go_on();
        if (asks_to_be_shown) lesson->go_on();
        listen();
        while (lesson->awaits() == Awaits::steering) {
            REQUIRE(tick < seconds(60));
            lesson->hold(tick += frame, keys());
            listen();
        }
    }

    bool took(ItemKind kind) const {
        return std::ranges::any_of(events, [kind](const Event& event) {
            const auto* took = std::get_if<Took>(&event);
            return took != nullptr && took->item == kind && took->seat == games::learner;
        });
    }
};

TEST_CASE("the guide passes every drill that it shows, however slow the window") {
    const Tick frame = GENERATE(1, 3, 20);
    Pupil pupil;
    while (pupil.lesson->awaits() != Awaits::nothing && pupil.lines.size() < 10) pupil.drill(true, frame);
    CHECK(pupil.lines == std::vector<std::string>{"move", "aimed", "wall", "bomb", "revive", "wave", "won"});
}

TEST_CASE("the guide passes a drill however late it is asked to") {
    const Tick delay = GENERATE(seconds(1), seconds(2), 170);
    Pupil pupil;
    for (const char* next : {"aimed", "wall", "bomb"}) {
        pupil.lesson->go_on();
        pupil.lesson->hold(pupil.tick += delay, {});
        pupil.listen();
        pupil.drill(true, 3);
        CHECK(pupil.lesson->line() == next);
    }
}

TEST_CASE("a drill is not passed by standing still") {
    Pupil pupil;
    for (const char* setback : {"missed", "hit", "hit"}) {
        pupil.drill(false, 3);
        CHECK(pupil.lesson->line() == setback);
        pupil.drill(true, 3);
    }
}

TEST_CASE("someone who never steers or asks is shown each drill that needs it") {
    Pupil pupil;
    while (pupil.lesson->awaits() != Awaits::nothing && pupil.lines.size() < 30) pupil.drill(false, 3);
    CHECK(pupil.lines.back() == "won");
    CHECK(std::ranges::count(pupil.lines, "watch") == 5);
}

TEST_CASE("whatever keys are held, the guided game goes on only when its drill has been done") {
    SeededDice whim(GENERATE(range(0, 10)));
    Input held;
    const auto fumble = [&] {
        const auto way = [&] { return static_cast<std::int8_t>(whim.draw(3) - 1); };
        if (whim.chance(15)) held = {{way(), way()}, whim.chance(20)};
        return held;
    };
    Pupil pupil;
    for (int tries = 0; tries < 60 && pupil.lesson->awaits() != Awaits::nothing; ++tries) {
        pupil.drill(tries % 3 == 2, 1 + whim.draw(4), fumble);
        const std::string& line = pupil.lines.back();
        if (line == "aimed") CHECK(pupil.took(ItemKind::shield));
        if (line == "revive") CHECK((pupil.took(ItemKind::bomb) && pupil.state.players[games::companion].is_down()));
        if (line == "wave") CHECK(pupil.took(ItemKind::revive));
    }
    CHECK(pupil.lines.back() == "won");
    CHECK(pupil.state.wave == 2);
}

}  // namespace
}  // namespace hanpan::dodge
