// Every game's table, in both languages, at the least and the greatest size, with the most seats and the longest names.
#include "engine/games.hpp"
#include "tests/app/desk/staged_table.hpp"
#include "tests/app/display/proofreading.hpp"

namespace hanpan::screens {
namespace {

using Kinds = std::set<std::string>;

/// What sets a state apart on the screen: the kinds of thing that happened, and the kinds of thing that are asked.
Kinds kinds_in(const json::Value& state) {
    Kinds kinds;
    for (const json::Value& event : state["events"].items())
        kinds.insert(event["e"].dump() + event["why"].dump() + event["card"].dump());
    std::string asked = "asked";
    for (const json::Value& action : state["legal"].items()) {
        if (!asked.ends_with(action["a"].dump())) asked += action["a"].dump();
    }
    if (asked != "asked") kinds.insert(asked);
    return kinds;
}

/// Each option at the far end of its range from the usual, but for the coach, which only adds to the screen.
Options unusual_options(const Rules& rules) {
    Options options = rules.usual_options();
    for (const Option& option : options.offered()) {
        if (option.key != "coach")
            options.set(option.key, option.spell(option.usual == option.most ? option.least : option.most));
    }
    return options;
}

/// Whatever these keys open over a table: menus, rules, chat, hints, and a game's own pages.
void proofread_pages(Desk& desk, const std::string& scene) {
    using ui::Key;
    for (const Key key : {Key::escape, Key::f2, Key::f3, Key::h, Key::i, Key::tab, Key::slash}) {
        desk.press(key);
        desk.settle();
        desk.proofread(scene + ", " + std::string(key_name(key)), Desk::Moment::under_a_note);
        for (int level = 0; level < 3 && !desk.shows(desk.say("table.resume")); ++level) desk.press(Key::escape);
        desk.click(desk.say("table.resume"));
    }
}

void proofread_game(Desk& desk, StagedTable& table, const std::string& game, Kinds& met) {
    for (std::size_t index = 1; index < table.states(); ++index) {
        const std::size_t met_before = met.size();
        const Kinds kinds = kinds_in(table.state(index));
        const bool asks_anew =
            std::ranges::any_of(kinds, [&](auto& k) { return k.starts_with("asked") && !met.contains(k); });
        met.insert(kinds.begin(), kinds.end());
        // Late in a game there is more on the table, and the numbers are longer.
        const bool is_late = index % (table.states() / 5 + 1) == 0 || index + 2 >= table.states();
        if (met.size() == met_before && !is_late) continue;

        const std::string scene = game + ", state " + std::to_string(index);
        table.begin_move(index);
        for (int frame = 1; table.is_playing_a_move(); ++frame) {
            desk.pass_time(0.1);
            if (frame % 8 == 0) desk.proofread(scene, Desk::Moment::moving);
        }
        table.finish_move();
        if (index + 1 == table.states()) CHECK(desk.shows(desk.say("result.board")));
        desk.proofread(scene);
        if (asks_anew) desk.proofread_tips(scene, {80, 80});
        if (index + 1 < table.states() && (asks_anew || met_before == 0)) proofread_pages(desk, scene);
    }
}

}  // namespace

TEST_CASE("no text at a table is cut, clipped, covered or without its glyphs", "[proofread]") {
    const Rules* rules = GENERATE(from_range(all_games()));
    const GameInfo& info = rules->info();
    struct Sitting {
        Options options;
        int seats;
        Seats mine;
        Level level;
    };
    const std::vector<Sitting> sittings{{rules->usual_options(), info.most_seats, {Seat{0}}, Level::normal},
                                        {unusual_options(*rules), info.most_seats, {Seat{1}}, Level::random},
                                        {rules->usual_options(), 2, {Seat{0}, Seat{1}}, Level::easy},
                                        {rules->usual_options(), info.usual_seats, {}, Level::easy}};
    Desk desk;
    Kinds met;
    for (int seed = 0; const Sitting& sitting : sittings) {
        SeededDice dice(++seed);
        const auto match = rules->start(sitting.seats, sitting.options, dice);
        StagedTable table(desk, fuzz::Transcript::of(*rules, *match, sitting.mine, sitting.level, dice), long_names,
                          sitting.seats - seed % 2);
        proofread_game(desk, table, std::string(info.id) + " " + std::to_string(seed), met);
    }
    CHECK(met.size() >= 3);
    expect_no_faults(desk);
}

TEST_CASE("no chat bubble covers a table's menu button") {
    for (const Rules* game : all_games()) {
        Desk desk({.name = "Alex"});
        StagedTable table(desk, fuzz::Transcript::of(*game, 1), {long_names.begin(), long_names.end()}, 1);
        table.begin_move(3);
        table.finish_move();
        for (const std::size_t length : {5, 5, 5, 60, 200}) {
            table.hear({"Mina", std::string(length, 'x')});
            INFO(game->info().id << " " << length);
            CHECK(desk.shows("xxxxx"));
            CHECK(desk.shows(desk.say("table.menu")));
        }
    }
}

TEST_CASE("every table says how its game is won, early and late") {
    const auto [game, aim] = GENERATE(table<const char*, const char*>({{"football", "Most points after four quarters"},
                                                                       {"town", "Build all 4 landmarks to win"},
                                                                       {"marble", "Win with three regions"},
                                                                       {"dodge", "Last as long as you can"}}));
    const Rules& rules = game_named(game);
    SeededDice dice(1);
    const auto match = rules.start(2, rules.usual_options(), dice);
    Desk desk({.language = "en"});
    StagedTable staged(desk, fuzz::Transcript::of(rules, *match, {}, Level::easy, dice), {"Ann", "Ben"}, 2);
    for (const std::size_t index : {std::size_t{2}, staged.states() * 3 / 4}) {
        staged.begin_move(index);
        staged.finish_move();
        CAPTURE(game, index);
        CHECK(desk.shows(aim));
    }
}

TEST_CASE("chat bubbles cover no text of a result", "[proofread]") {
    const Rules& rules = *GENERATE(from_range(all_games()));
    SeededDice dice(1);
    const auto match = rules.start(rules.info().most_seats, rules.usual_options(), dice);
    Desk desk({.language = "en"});
    StagedTable table(desk, fuzz::Transcript::of(rules, *match, {Seat{0}}, Level::random, dice), long_names, 1);
    table.begin_move(table.states() - 1);
    table.finish_move();
    desk.pass_time(20);
    for (const std::size_t length : {5, 5, 60, 200}) {
        table.hear({"Mina", std::string(length, 'x')});
        desk.pass_time(0.3);
        CHECK(desk.shows("xxxxx"));
        desk.proofread(rules.info().id);
    }
    expect_no_faults(desk);
}

TEST_CASE("the gold button shows Enter only while the chat does not have that key") {
    Desk desk({.language = "en"});
    StagedTable table(desk, fuzz::Transcript::of(game_named("town"), 1), long_names, 1);
    std::size_t index = 1;
    while (table.state(index)["legal"].items().empty()) ++index;
    table.begin_move(index);
    table.finish_move();
    const ui::Vec2 cap = desk.find("Enter").value();
    desk.press(ui::Key::f2);
    // The field's own hint begins with the same word.
    desk.type(" ");
    CHECK_FALSE(desk.shows("Enter"));
    desk.press(ui::Key::enter);
    CHECK((desk.find("Enter") == cap));
}

}  // namespace hanpan::screens
