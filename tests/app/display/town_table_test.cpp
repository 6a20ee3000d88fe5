// Town's table, for a player with a mouse.
#include "app/games/town/story.hpp"
#include "app/screens/guide/guided_screen.hpp"
#include "engine/games.hpp"
#include "tests/app/desk/staged_table.hpp"
#include "tests/catch.hpp"

namespace hanpan::screens {
namespace {

using ui::Key;

TEST_CASE("town's main button is the lowest in every question") {
    const Rules& town = game_named("town");
    Options options = town.usual_options();
    options.set("deck", "harbor");
    SeededDice dice(1);
    const auto match = town.start(2, options, dice);
    Desk desk({.language = "en"});
    StagedTable table(desk, fuzz::Transcript::of(town, *match, {Seat{0}, Seat{1}}, Level::random, dice), {"Ann", "Ben"},
                      2);
    std::set<std::string> phases;
    for (std::size_t index = 1; index + 1 < table.states(); ++index) {
        const json::Value& state = table.state(index);
        if (!phases.insert(state["view"]["phase"].dump()).second && index % 10 != 0) continue;
        table.begin_move(index);
        while (table.is_playing_a_move()) desk.pass_time(1);
        INFO(state.dump());
        CHECK(desk.find("Enter").value_or(ui::Vec2{}).y > Desk::usual.y - 16 - ui::theme::button_height);
    }
    CHECK(phases.size() == 5);
}

TEST_CASE("players who earn the same from one roll share a line of the story, which names them") {
    Desk desk({.language = "en"});
    StagedTable table(desk, usual_game("town", 3, {}, Level::random), {"Ann", "Ben", "Cem"}, 3);
    const auto pays_all_alike = [&](std::size_t index) {
        return std::ranges::count_if(table.state(index)["events"].items(), [](const json::Value& event) {
                   return event.dump().find("paddy") != std::string::npos && event["coins"].dump() == "1";
               }) == 3;
    };
    std::size_t index = 1;
    while (!pays_all_alike(index)) ++index;
    table.begin_move(index);
    table.finish_move();
    CHECK((desk.shows("Ann, Ben, Cem") || desk.shows("Ben, Cem, Ann") || desk.shows("Cem, Ann, Ben")));
}

TEST_CASE("a card under the pointer adds no note and no bars to what town's guide explains") {
    Desk desk({.language = "en", .animations = false});
    desk.go(guided_screen(desk.app(), "town"));
    desk.press(Key::enter);
    desk.wait_for(desk.say("guide.your_move"));
    const auto twos_on_chart = [&] { return desk.find("+2").value_or(ui::Vec2{}).y > 600; };
    desk.point_at(desk.find("Fruit Stall").value_or(ui::Vec2{}));
    CHECK_FALSE(desk.shows("2 coins · 6 left"));
    CHECK_FALSE(twos_on_chart());
}

TEST_CASE("the card that was just bought is not charted again until the pointer has left it") {
    Desk desk({.language = "en"});
    StagedTable table(desk, usual_game("town", 2, {Seat{0}}, Level::random), {"Ann", "Ben"}, 1);
    const auto bought_at = [&](std::size_t index) -> std::string {
        for (const json::Value& event : table.state(index)["events"].items()) {
            if (event["e"].string() == "buy" && event["seat"].integer() == 0)
                return std::string(event["card"].string());
        }
        return {};
    };
    std::size_t index = 1;
    while (bought_at(index).empty()) ++index;
    const std::string name = town::title(text::Catalogue::of(text::Language::en), *named<town::Card>(bought_at(index)));
    const ui::Vec2 card = desk.find(name).value_or(ui::Vec2{});
    desk.point_at(card);
    table.begin_move(index);
    table.finish_move();
    CHECK_FALSE(desk.shows("What each roll would pay if you buy"));
    desk.point_at({1, 1});
    desk.pass_time(0.1);
    desk.point_at(card);
    CHECK(desk.shows("What each roll would pay if you buy " + name));
}

TEST_CASE("a result lists the players by their landmarks, whatever their seats") {
    Desk desk({.language = "en"});
    StagedTable table(desk, usual_game("town", 4, {}, Level::random, GENERATE(1, 2, 3)), {"Ann", "Ben", "Cem", "Dan"},
                      4);
    table.begin_move(table.states() - 1);
    table.finish_move();
    std::vector<float> heights;
    for (int built = 4; built >= 0; --built) {
        if (const auto row = desk.find(std::to_string(built) + " of 4 landmarks")) heights.push_back(row->y);
    }
    CHECK(heights.size() > 1);
    CHECK(std::ranges::is_sorted(heights));
}

TEST_CASE("a card that cannot be bought says why in its note, and no toast covers that") {
    Desk desk({.language = "en"});
    const StagedTable table(desk, fuzz::Transcript::of(game_named("town"), 1), {"A", "B", "C", "D", "E"}, 5);
    const ui::Vec2 card = desk.find("Bakery").value_or(ui::Vec2{});
    desk.point_at(card);
    desk.take(ui::Click{card});
    CHECK(desk.take_sounds().contains(ui::Sound::refused));
    CHECK(desk.toast().empty());
}

TEST_CASE("a town that opens under the pointer says how to keep it open") {
    Desk desk({.language = "en"});
    const StagedTable table(desk, fuzz::Transcript::of(game_named("town"), 1), {"A", "B", "C", "D", "E"}, 5);
    desk.point_at(desk.find("See town").value_or(ui::Vec2{}));
    CHECK(desk.shows("Click or press"));
}

TEST_CASE("a pointer that rests on a plate gives the market back when its player is asked") {
    Desk desk({.language = "en"});
    StagedTable table(desk, usual_game("town", 2, {Seat{0}}, Level::easy), {"Ann", "Ben"}, 1);
    desk.point_at(desk.find("See town").value_or(ui::Vec2{}));
    REQUIRE(desk.shows("Ben's town"));
    table.begin_move(1);
    table.finish_move();
    CHECK_FALSE(desk.shows("Ben's town"));
}

TEST_CASE("a finished game's cards are not refused, nor charted as if they could be bought") {
    Desk desk({.language = "en"});
    StagedTable table(desk, usual_game("town", 2, {Seat{0}}, Level::easy), {"Ann", "Ben"}, 1);
    table.begin_move(table.states() - 1);
    table.finish_move();
    desk.pass_time(2);
    desk.click(desk.say("result.board"));
    desk.point_at(desk.find("Fruit Stall").value_or(ui::Vec2{}));
    CHECK(desk.shows("2 coins · "));
    CHECK_FALSE(desk.shows(desk.say("town.error.not_your_turn")));
    CHECK_FALSE(desk.shows("What each roll would pay if you buy"));
}

TEST_CASE("under the guide a town opens only at a click") {
    Desk desk({.language = "en", .animations = false});
    desk.go(guided_screen(desk.app(), "town"));
    desk.press(Key::enter);
    desk.point_at(desk.find("See town").value_or(ui::Vec2{}));
    CHECK_FALSE(desk.shows("Dubu's town"));
    desk.click("See town");
    CHECK(desk.shows("Dubu's town"));
}

}  // namespace
}  // namespace hanpan::screens
