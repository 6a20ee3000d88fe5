// Dodge's table, for a player with a mouse.
#include "app/screens/guide/guided_screen.hpp"
#include "app/screens/party_screen.hpp"
#include "app/screens/plans.hpp"
#include "engine/games.hpp"
#include "tests/app/desk/staged_table.hpp"
#include "tests/catch.hpp"

namespace hanpan::screens {
namespace {

TEST_CASE("dodge's guide speaks without the banner of a pause") {
    Desk desk({.language = "en"});
    desk.go(guided_screen(desk.app(), "dodge"));
    desk.wait_for(desk.say("guide.try"));
    CHECK_FALSE(desk.shows("Paused"));
}

TEST_CASE("the mouse leads the ball only while a press that began on the field is held") {
    const bool begins_on_field = GENERATE(true, false);
    const bool is_held = GENERATE(true, false);
    Desk desk({.language = "en", .animations = false});
    desk.go(guided_screen(desk.app(), "dodge"));
    desk.click(desk.say("guide.try"));
    const ui::Vec2 shield = desk.find("Shield").value_or(ui::Vec2{}) - ui::Vec2{0, 34};

    desk.devices().is_dragging = true;
    desk.point_at(begins_on_field ? shield : ui::Vec2{1130, 600});
    desk.take(ui::Click{desk.devices().pointer});
    desk.devices().is_dragging = is_held;
    desk.point_at(shield);
    for (int frame = 0; frame < 90; ++frame) desk.pass_time(1.0 / 30);
    CHECK(desk.shows("The edge lights up") == (begins_on_field && is_held));
}

TEST_CASE("the result of a first round of dodge gives the best time") {
    Desk desk({.language = "en"});
    StagedTable table(desk, usual_game("dodge", 1, {Seat{0}}, Level::random), {"Ann"}, 1);
    table.begin_move(table.states() - 1);
    table.finish_move();
    CHECK(desk.shows("Your first run on Normal, no bots: 0:"));
}

TEST_CASE("once only bots are up, the round can be ended from the table") {
    fuzz::Transcript game = usual_game("dodge", 4, {Seat{0}}, Level::random);
    game.welcome.is_owner = true;
    Desk desk({.language = "en"});
    StagedTable table(desk, game, {"Ann", "Ben", "Cem", "Dan"}, 1);
    CHECK_FALSE(desk.shows(desk.say("table.end_round")));
    std::size_t index = 1;
    while (table.state(index)["view"]["players"].items()[0]["alive"].dump() == "true") ++index;
    REQUIRE(index + 1 < table.states());
    table.begin_move(index);
    CHECK(desk.shows(desk.say("table.end_round")));
}

TEST_CASE("a round that the host ends keeps its team, of whom nobody is said to have left") {
    Desk desk({.name = "Ann", .language = "en", .animations = false});
    net::TablePlan plan = usual_plan(desk.app(), game_named("dodge"), Company::bots);
    plan.starts_by_itself = true;
    desk.go(host_screen(desk.app(), plan));
    desk.wait_for(desk.say("dodge.aim"));
    for (const ui::Key key : {ui::Key::escape, ui::Key::e, ui::Key::y}) desk.press(key);
    desk.wait_for("The host ended it");
    desk.pass_time(1);
    desk.press(ui::Key::escape);
    REQUIRE(desk.shows(desk.say("table.result")));
    CHECK(desk.shows("Ann · you"));
    CHECK_FALSE(desk.shows(desk.say("dodge.left")));
}

}  // namespace
}  // namespace hanpan::screens
