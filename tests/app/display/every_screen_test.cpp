// Every screen away from a table, in both languages, at the least and the greatest size, with the longest names.
#include <fstream>

#include "app/games/teaching.hpp"
#include "app/screens/guide/guided_screen.hpp"
#include "app/screens/home_screen.hpp"
#include "app/screens/replay_screen.hpp"
#include "engine/games.hpp"
#include "engine/review/scribe.hpp"
#include "net/host_session.hpp"
#include "tests/app/display/proofreading.hpp"

namespace hanpan::screens {
namespace {

using ui::Key;

net::TablePlan plan_of(const Rules& game, const std::filesystem::path& archive) {
    net::TablePlan plan{.game = std::string(game.info().id), .options = game.usual_options(), .archive = archive};
    for (int seat = 0; seat < game.info().most_seats; ++seat)
        plan.seats.push_back({net::SeatKind::human, long_names.at(seat)});
    return plan;
}

/// Leaves a saved game in the plan's archive, finished or just begun.
void save_game(const net::TablePlan& plan, Desk& desk, bool to_the_end) {
    net::HostSession session(plan, [] {});
    session.start();
    SeededDice dice(1);
    desk.wait_until([&] {
        for (int idle = 0; idle < 10'000; ++idle) {
            const std::optional<net::Update> update = session.next();
            const auto* state = update ? std::get_if<net::Snapshot>(&update->news) : nullptr;
            if (state == nullptr) continue;
            if (state->outcome || !to_the_end) return true;
            const net::Offer& offer = state->offers.front();
            session.act(offer.seat, state->ask, dice.one_of(offer.legal.items()).dump());
            idle = 0;
        }
        return false;
    });
}

}  // namespace

TEST_CASE("the first run, home, and what opens from it are legible", "[proofread]") {
    Desk desk;
    desk.proofread("welcome");
    desk.type(long_names[1]);
    desk.proofread("welcome, with a name");
    visit(desk, Key::enter, "home.no_tables");
    for (int game = 1; game <= std::ssize(all_games()); ++game) {
        desk.press(ui::digit_key(game));
        desk.proofread("home");
        visit(desk, Key::enter, "home.no_guide");
        desk.press(Key::escape);
    }
    for (const auto& [key, sentence] : {std::pair{Key::n, "name.yours"},
                                        {Key::s, "settings.group.display"},
                                        {Key::r, "history.empty"},
                                        {Key::j, "join.none"},
                                        {Key::i, "server.steps"}}) {
        visit(desk, key, sentence);
        desk.proofread_tips(sentence, {120, 50});
        desk.press(Key::escape);
    }
    expect_no_faults(desk);
}

TEST_CASE("friends' tables and saved games are legible, and so is a replay", "[proofread]") {
    Desk desk({.name = long_names[0]});
    std::vector<std::unique_ptr<net::HostSession>> friends;
    for (const Rules* game : all_games()) {
        net::TablePlan plan = plan_of(*game, desk.app().archive);
        if (!game->is_real_time()) {
            save_game(plan, desk, true);
            save_game(plan, desk, false);
        }
        plan.listen = net::Listen{.port = 0};
        plan.seats = {{net::SeatKind::human, long_names.at(friends.size())}, {}};
        friends.push_back(std::make_unique<net::HostSession>(plan, [] {}));
    }
    std::ofstream(desk.app().archive / "games" / "a file that is no saved game.jsonl") << "{}\n";

    desk.go(home_screen(desk.app()));
    desk.wait_for(desk.say("home.more_tables", {{"n", friends.size() - 2}}));
    desk.proofread("home, with tables");
    visit(desk, Key::j, "join.join");
    desk.press(Key::escape);
    visit(desk, Key::r, "history.replay");
    visit(desk, Key::page_down, "history.replay");
    desk.click(desk.say("history.replay"));
    visit(desk, Key::period, "replay.play");
    visit(desk, Key::end, "result.board");
    expect_no_faults(desk);
}

TEST_CASE("in a replay's result, a turning point leads back to its move") {
    Desk desk({.language = "en", .animations = false});
    save_game(plan_of(game_named("marble"), desk.app().archive), desk, true);
    const std::filesystem::directory_iterator saved(desk.app().archive / "games");
    const net::SavedGame game = net::SavedGame::open(saved->path());
    Scribe scribe("marble");
    for (std::size_t i = 0; i < game.states(); ++i) scribe.write(i, game.snapshot(i).view, game.snapshot(i).events);
    const TurningPoint point = scribe.review().turning_points().at(1);
    const std::int64_t move = scribe.review().moves_of(point).front().version;

    desk.go(replay_screen(desk.app(), game, [] {}));
    desk.press(Key::end);
    desk.wait_for(desk.say(point.first == point.last ? "review.move" : "review.moves",
                           {{"n", point.first}, {"last", point.last}}));
    desk.pass_time(1);
    desk.press(Key::n2);
    CHECK(desk.shows(desk.say("replay.place", {{"n", move - 1}, {"of", game.states() - 1}})));
    desk.wait_for(desk.say("replay.place", {{"n", move}, {"of", game.states() - 1}}));
}

TEST_CASE("each game's table is legible at home, whether it is open, full or playing", "[proofread]") {
    const Rules* game = GENERATE(from_range(all_games()));
    const std::string_view news = GENERATE("join.open_seats", "join.full", "join.playing");
    Desk desk({.name = "Alex"});
    net::TablePlan plan = plan_of(*game, {});
    plan.listen = net::Listen{.port = 0};
    if (news == "join.open_seats") plan.seats.back() = {};
    net::HostSession session(plan, [] {});
    if (news == "join.playing") session.start();
    desk.go(home_screen(desk.app()));
    desk.wait_for(desk.say(std::string(game->info().id) + ".name") + " · " + desk.say(news, {{"n", 1}}));
    desk.proofread("home, with one table");
    expect_no_faults(desk);
}

TEST_CASE("a replay says whose turn it was, and not that you are watching") {
    const std::string game = GENERATE("town", "marble");
    Desk desk({.language = "en"});
    net::TablePlan plan = plan_of(game_named(game), desk.app().archive);
    for (int seat = 0; net::SeatPlan & place : plan.seats) place.name = "Player " + std::to_string(++seat);
    save_game(plan, desk, false);
    const std::filesystem::directory_iterator saved(desk.app().archive / "games");
    desk.go(replay_screen(desk.app(), net::SavedGame::open(saved->path()), [] {}));
    desk.settle();
    CHECK(
        std::ranges::any_of(plan.seats, [&](const net::SeatPlan& seat) { return desk.shows(seat.name + "'s turn"); }));
    CHECK_FALSE(desk.shows("You are watching"));
}

TEST_CASE("each page of the rules and each step of a guided game is legible", "[proofread]") {
    const std::string game(GENERATE(from_range(all_games()))->info().id);
    Desk desk({.name = long_names[1], .animations = false});
    desk.go(guided_screen(desk.app(), game));
    desk.press(Key::f1);
    const auto pages = games::teaching_of(game).rules_pages(text::Catalogue::of(text::Language::en)).size();
    for (std::size_t page = 1; page <= pages; ++page) {
        desk.proofread(game + ", page " + std::to_string(page));
        desk.press(page < pages ? Key::right : Key::escape);
    }
    visit(desk, Key::escape, "guide.skipping");
    desk.press(Key::escape);
    for (int step = 1; !desk.shows(desk.say("guide.play")); ++step) {
        REQUIRE(step < 100);
        desk.proofread(game + ", step " + std::to_string(step), Desk::Moment::under_a_note);
        desk.press(Key::enter);
        desk.pass_time(0.1);
        // A drill does not wait.
        if (desk.shows(desk.say("guide.show"))) {
            desk.proofread(game + ", drill", Desk::Moment::moving);
            desk.press(Key::enter);
        }
        for (int frame = 0; frame < 20; ++frame) desk.pass_time(0.1);
    }
    desk.proofread(game + ", learnt");
    expect_no_faults(desk);
}

}  // namespace hanpan::screens
