// The guided games, worked by keys as a player would.
#include <fstream>

#include "app/screens/guide/guide_record.hpp"
#include "app/screens/guide/guided_screen.hpp"
#include "engine/games.hpp"
#include "tests/app/desk/desk.hpp"
#include "tests/catch.hpp"

namespace hanpan::screens {
namespace {

using ui::Key;

std::string each_game() {
    return std::string(GENERATE(from_range(all_games()))->info().id);
}

bool is_won(Desk& desk) {
    return desk.shows(desk.say("guide.won")) || desk.shows(desk.say("guide.survived"));
}

TEST_CASE("Enter alone wins a guided game, which leaves no file but the note that it was played") {
    const std::string game = each_game();
    Desk desk({.language = "en", .animations = false});
    desk.go(guided_screen(desk.app(), game));
    CHECK_FALSE(GuideRecord(desk.app().archive).has_met(game));
    const auto awaits_enter = [&] {
        // A narrow speech breaks its prompt over two lines.
        const auto shows = [&](const char* key) { return desk.shows(desk.say(key).substr(0, 10)); };
        return std::ranges::any_of(std::array{"guide.next", "guide.your_move", "guide.try", "guide.show"}, shows);
    };
    for (int step = 0; step < 400 && !is_won(desk); ++step) {
        if (awaits_enter()) desk.press(Key::enter);
        desk.pass_time(0.5);
    }
    REQUIRE(is_won(desk));

    CHECK(GuideRecord(desk.app().archive).has_met(game));
    std::set<std::string> files;
    for (const auto& file : std::filesystem::directory_iterator(desk.app().archive))
        files.insert(file.path().filename().string());
    CHECK(files == std::set<std::string>{"guides.json"});
}

TEST_CASE("steering before dodge's guide has let go leaves Enter to its button") {
    Desk desk({.language = "en", .animations = false});
    desk.go(guided_screen(desk.app(), "dodge"));
    desk.wait_for(desk.say("guide.try"));
    for (const Key key : {Key::right, Key::right, Key::up, Key::enter}) desk.press(key);
    CHECK_FALSE(desk.shows(desk.say("guide.try")));
    CHECK_FALSE(desk.shows("Dodge: how to play"));
}

/// Football's guided game, where it first asks for a card.
struct FirstCall {
    Desk desk{{.language = "en", .animations = false}};

    FirstCall() {
        desk.go(guided_screen(desk.app(), "football"));
        desk.click(desk.say("guide.next"));
        desk.click(desk.say("guide.next"));
        desk.wait_for("Call Dive");
    }
};

TEST_CASE_METHOD(FirstCall, "a card's tip lies beside the guide's speech, and not over it") {
    desk.settle();
    const ui::Vec2 prompt = desk.find(desk.say("guide.your_move")).value_or(ui::Vec2{});
    desk.point_at(desk.find("Dive").value_or(ui::Vec2{}));
    const auto tip = desk.find(desk.say("football.about.dive").substr(0, 10));
    CHECK(tip.value_or(ui::Vec2{}).y > prompt.y + 20);
}

TEST_CASE_METHOD(FirstCall, "one click picks a football card, and a second plays it") {
    desk.click("Dive");
    desk.settle();
    CHECK(desk.shows("Call Dive"));
    desk.click("Dive");
    desk.wait_for("Dice settle each play");
}

TEST_CASE("a guided game can be skipped, and that too is remembered") {
    Desk desk;
    desk.go(guided_screen(desk.app(), "town"));
    desk.press(Key::escape);
    desk.press(Key::enter);
    CHECK(desk.shows(desk.say("guide.next")));
    CHECK_FALSE(GuideRecord(desk.app().archive).has_met("town"));

    desk.click(desk.say("guide.skip"));
    desk.click(desk.say("guide.play"));
    desk.wait_for(desk.say("table.menu"));
    CHECK(GuideRecord(desk.app().archive).has_met("town"));
    CHECK_FALSE(GuideRecord(desk.app().archive).has_met("marble"));
}

TEST_CASE("a broken note of the guided games is set aside, and the player is told") {
    Desk desk({.name = "Alex", .language = "en"});
    std::ofstream(desk.app().archive / "guides.json") << "{";
    desk.go(guided_screen(desk.app(), "town"));
    desk.press(Key::escape);
    desk.press(Key::q);
    CHECK(desk.shows("A saved file could not be read"));
    CHECK(GuideRecord(desk.app().archive).has_met("town"));
}

TEST_CASE("the guide stands aside for a page of the table's, and after a punt Enter is its own move again") {
    Desk desk({.language = "en", .animations = false});
    desk.go(guided_screen(desk.app(), "football"));
    desk.press(Key::enter);
    desk.press(Key::enter);
    desk.wait_for("Call Dive");
    desk.press(Key::i);
    CHECK_FALSE(desk.shows(desk.say("guide.your_move")));
    desk.press(Key::escape);

    desk.press(Key::n4);
    desk.click("Call Punt");
    desk.wait_for("That card is for another moment");
    desk.wait_for("Call Dive");
    desk.press(Key::enter);
    desk.wait_for("Dice settle each play");
}

TEST_CASE("football's guide speaks of the chart and of the kicks while they are on the screen, and no sooner") {
    Desk desk({.language = "en", .animations = false});
    desk.go(guided_screen(desk.app(), "football"));
    const auto enter_after = [&](std::initializer_list<const char*> sights) {
        for (const char* words : sights) {
            desk.wait_for(words);
            desk.press(Key::enter);
        }
    };
    enter_after({"You have the ball", "You get 4 tries", "Call Dive"});
    desk.wait_for("Dice settle each play");
    desk.settle();
    CHECK(desk.shows("Wide open"));
    enter_after({"Next", "Call Slant", "Call Curl"});
    desk.wait_for("“4th & ");
    CHECK_FALSE(desk.shows("Punt"));
    enter_after({"Next"});
    desk.wait_for("Call Power");
    CHECK(desk.shows("Punt"));
    CHECK(desk.shows("Field Goal"));

    desk.point_at({330, 680});
    CHECK(desk.shows("Gives the ball away"));
}

}  // namespace
}  // namespace hanpan::screens
