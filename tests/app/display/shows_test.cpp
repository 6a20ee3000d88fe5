// How each kind of event looks and sounds, in whole games between bots.
#include <algorithm>
#include <set>

#include "app/games/celebration.hpp"
#include "engine/games.hpp"
#include "tests/app/display/bare_table.hpp"
#include "tests/catch.hpp"

namespace hanpan::games {
namespace {

using namespace ui;

struct Scene {
    const fuzz::Transcript* game;
    std::size_t move;
    json::Value event;
};

/// A few scenes for each kind of event.
struct Programme {
    static constexpr std::size_t most_of_a_kind = 12;
    std::vector<fuzz::Transcript> games;
    std::map<std::string, std::vector<Scene>> scenes;

    explicit Programme(std::string_view id) {
        for (int seed = 0; seed < 8; ++seed) games.push_back(fuzz::Transcript::of(game_named(id), seed));
        for (const fuzz::Transcript& game : games) {
            for (std::size_t move = 1; move < game.states.size(); ++move) {
                const json::Value state = json::Value::parse(game.states[move]);
                for (const json::Value& event : state["events"].items()) {
                    std::vector<Scene>& alike = scenes[std::string(event["e"].string())];
                    if (alike.size() < most_of_a_kind) alike.push_back({&game, move, event});
                }
            }
        }
    }
};

/// The most frames in a row whose corners lie otherwise than in the frame before. A cut makes one, and a fade none.
int longest_movement(const Scene& scene, bool reduces_motion, Textures& textures) {
    BareTable table(*scene.game, textures);
    table.stage_move(scene.move);
    std::vector<Vec2> before;
    int longest = 0;
    for (int frames = 0; table.stage.is_busy() && longest < 6;) {
        std::vector<Vec2> corners;
        for (const Vertex& vertex : table.draw_after(0.03F, reduces_motion).vertices) {
            corners.push_back(vertex.position);
        }
        frames = corners == before ? 0 : frames + 1;
        longest = std::max(longest, frames);
        before = std::move(corners);
    }
    return longest;
}

std::set<Sound> heard_in(const Scene& scene, Textures& textures) {
    BareTable table(*scene.game, textures);
    table.stage_move(scene.move, json::Value::parse('[' + scene.event.dump() + ']'));
    std::set<Sound> heard;
    do {
        table.stage.advance(0.05F);
        for (const Cue& cue : table.stage.take_cues()) heard.insert(cue.sound);
    } while (table.stage.is_busy());
    return heard;
}

}  // namespace

TEST_CASE("with reduced motion nothing travels, spins or grows in any kind of event") {
    const Programme programme(GENERATE("football", "town", "marble"));
    Textures textures;
    int moving_otherwise = 0;
    for (const auto& [kind, scenes] : programme.scenes) {
        INFO(scenes.front().game->welcome.game << ": " << kind);
        CHECK(longest_movement(scenes.front(), true, textures) <= 3);
        moving_otherwise += longest_movement(scenes.front(), false, textures) > 3;
    }
    CHECK(moving_otherwise > std::ssize(programme.scenes) / 2);
}

TEST_CASE("each kind of event is heard, and sounds like no other of its game") {
    const Programme programme(GENERATE("football", "town", "marble"));
    // A Trawler's throw is a throw, and turning a swap down is passing.
    const std::set<std::string> twins{"trawl", "decline"};
    Textures textures;
    std::set<std::set<Sound>> taken;
    CHECK(programme.scenes.size() >= 7);
    for (const auto& [kind, scenes] : programme.scenes) {
        INFO(scenes.front().game->welcome.game << ": " << kind);
        std::set<Sound> heard;
        for (const Scene& scene : scenes) heard.merge(heard_in(scene, textures));
        CHECK_FALSE(heard.empty());
        if (!twins.contains(kind)) CHECK(taken.insert(heard).second);
    }
}

TEST_CASE("a win's confetti ends by itself, and there is none for a draw or with reduced motion") {
    Textures textures;
    Canvas canvas(textures);
    const Devices devices;
    Ui ui(canvas, devices);
    const auto celebrates = [&](const Seats& winners, double age, bool reduces_motion) {
        canvas.begin(BareTable::size, 1);
        ui.begin({.bounds = {0, 0, BareTable::size.x, BareTable::size.y}, .reduces_motion = reduces_motion});
        celebrate_win(ui, winners, age);
        CHECK(canvas.list().vertices.empty() != ui.next_wake().has_value());
        return ui.next_wake().has_value();
    };
    CHECK(celebrates({Seat{1}}, 1, false));
    CHECK_FALSE(celebrates({Seat{1}}, 3, false));
    CHECK_FALSE(celebrates({Seat{1}}, 1, true));
    CHECK_FALSE(celebrates({}, 1, false));
}

}  // namespace hanpan::games
