// These need a display, for the textures: tests/programs/window_drawing_test.py runs them on one of their own.
#include <cstdlib>

#include "app/screens/table_frame.hpp"
#include "engine/games.hpp"
#include "net/wire/reports.hpp"
#include "net/wire/state_lines.hpp"
#include "tests/app/bare_ui.hpp"
#include "tests/app/desk/staged_table.hpp"
#include "tests/catch.hpp"
#include "tests/fuzz/corrupter.hpp"
#include "tests/fuzz/transcript.hpp"
#include "tests/scratch_folder.hpp"

namespace hanpan::screens {
namespace {

using namespace ui;

constexpr Vec2 size{1280, 800};
constexpr double frame_seconds = 0.1;
constexpr int longest_event = 150;  ///< In frames.
constexpr std::size_t most_vertices = 500'000;

/// A guest's table, drawn a frame at a time and with no screen around it to catch what it throws.
class Onlooker : BareUi {
public:
    explicit Onlooker(Dice& dice) : dice_(dice) { party_.session = idle_table(); }

    /// Throws what the screen turns into a message.
    void watch(const net::Welcome& welcome, const std::vector<json::Value>& messages) {
        app_.settings.choose(&Choices::language, std::string(name_of(dice_.one_of(every<text::Language>))));
        party_.welcome = welcome;
        party_.game = &game_named(welcome.game);
        party_.roster = net::report::read_roster(messages.front());
        TableFrame frame(app_, party_, [] {});
        bool has_begun = false;
        for (const json::Value& message : messages) {
            if (message["t"].string() == "lobby") {
                party_.roster = net::report::read_roster(message);
                continue;
            }
            frame.queue(net::report::read_snapshot(message, welcome.seats));
            const int events = static_cast<int>(message["events"].items().size());
            if (std::exchange(has_begun, true) && dice_.chance(50)) play_out(frame, (events + 1) * longest_event);
            draw(frame, {}, false);
            poke(frame);
        }
    }

private:
    void play_out(TableFrame& frame, int most_frames) {
        for (int frames = 0; frame.is_playing_a_move(); ++frames) {
            if (frames == most_frames) FAIL("the move goes on for ever");
            draw(frame);
        }
    }

    void poke(TableFrame& frame) {
        devices.pointer = {static_cast<float>(dice_.draw(size.x)), static_cast<float>(dice_.draw(size.y))};
        draw(frame, KeyPress{static_cast<Key>(dice_.draw(static_cast<int>(Key::down) + 1))});
        draw(frame, dice_.chance(50) ? Event(Click{devices.pointer}) : Event(KeyPress{Key::enter}));
    }

    void draw(TableFrame& frame, Event event = {}, bool animates = true) {
        textures.trim(20 * size.x * size.y);
        canvas.begin(size, 1);
        ui.begin({{0, 0, size.x, size.y}, now_ += frame_seconds, app_.settings.language(), animates, std::move(event)});
        frame.draw(ui);
        ui.end();
        ui.take_cues();
        while (party_.session->next()) continue;
        if (canvas.list().vertices.size() > most_vertices) FAIL("a frame has no bound");
    }

    Dice& dice_;
    ScratchFolder home_;
    App app_{Settings(home_.path, {}), {}, [] {}};
    Party party_;
    double now_ = 0;
};

/// Runs of three states, by a kind of event that the middle one has, so that rare events are spoilt as often as any.
using Scenes = std::map<std::string, std::vector<std::pair<const fuzz::Transcript*, std::size_t>>>;

Scenes scenes_in(const std::vector<fuzz::Transcript>& games, fuzz::Corrupter& corrupter, Dice& dice) {
    Scenes scenes;
    for (const fuzz::Transcript& game : games) {
        corrupter.learn(json::Value::parse(net::report::line_of(game.roster)), dice);
        scenes["end"].emplace_back(&game, game.states.size() - 1);
        for (std::size_t at = 1; at < game.states.size(); ++at) {
            const json::Value state = json::Value::parse(game.states[at]);
            if (at % 8 == 1) corrupter.learn(state, dice);
            for (const json::Value& event : state["events"].items()) scenes[event["e"].dump()].emplace_back(&game, at);
        }
    }
    return scenes;
}

json::Value spoilt(const json::Value& state, const fuzz::Corrupter& corrupter, Dice& dice) {
    if (dice.chance(50)) return corrupter.corrupt(state, dice);
    const json::Value events = json::Value::parse("{}").with("/events", state["events"]);
    const json::Value changed = corrupter.corrupt(events, dice);
    return state.with("/events", changed.is_object() ? changed["events"] : changed);
}

int trials_a_game() {
    const char* wanted = std::getenv("HANPAN_TRIALS");  // NOLINT(concurrency-mt-unsafe)
    return wanted != nullptr ? std::stoi(wanted) : 150;
}

}  // namespace

TEST_CASE("a table shows or refuses whatever a broken host sends") {
    const Rules* rules = GENERATE(from_range(all_games()));
    SeededDice dice(Catch::rngSeed());
    std::vector<fuzz::Transcript> games(4);
    for (fuzz::Transcript& game : games) game = fuzz::Transcript::of(*rules, dice.draw(1'000'000));
    fuzz::Corrupter corrupter;
    const Scenes scenes = scenes_in(games, corrupter, dice);
    Onlooker onlooker(dice);

    int refused = 0;
    const int trials = trials_a_game();
    for (int trial = 0; trial < trials; ++trial) {
        const auto [game, at] = dice.one_of(std::next(scenes.begin(), dice.draw(std::ssize(scenes)))->second);
        const json::Value roster = json::Value::parse(net::report::line_of(game->roster));
        std::vector<json::Value> messages{roster, json::Value::parse(game->states[at - 1]), roster,
                                          json::Value::parse(game->states[at])};
        if (at + 1 < game->states.size()) messages.push_back(json::Value::parse(game->states[at + 1]));
        if (trial % 20 == 0) REQUIRE_NOTHROW(onlooker.watch(game->welcome, messages));

        const bool is_roster = dice.chance(15);
        json::Value& victim = messages[is_roster ? 2 * dice.draw(2) : 3];
        victim = is_roster ? corrupter.corrupt(victim, dice) : spoilt(victim, corrupter, dice);
        INFO(rules->info().id << ", trial " << trial << ": " << victim.dump());
        try {
            onlooker.watch(game->welcome, messages);
        } catch (const json::Error&) {
            ++refused;
        } catch (const std::out_of_range&) {
            ++refused;
        }
    }
    // Or the trials would not be reaching the view.
    CHECK(refused > trials / 10);
    CHECK(refused < trials * 3 / 4);
}

}  // namespace hanpan::screens
