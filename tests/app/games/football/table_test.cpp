#include <map>
#include <set>

#include "app/games/football/broadcast.hpp"
#include "app/games/football/forecast.hpp"
#include "app/games/football/hand.hpp"
#include "app/games/football/sheet.hpp"
#include "app/games/football/sideline.hpp"
#include "app/games/football/story.hpp"
#include "app/games/football/teaching.hpp"
#include "app/games/lesson.hpp"
#include "app/text/unicode.hpp"
#include "engine/core/json/codec.hpp"
#include "tests/app/hostless_table.hpp"
#include "tests/engine/football/scrimmage.hpp"

namespace hanpan::football {
namespace {

using text::Catalogue;
using text::Language;
using ui::Key;

TEST_CASE("every card of a snap has a key of its own, which no button has") {
    std::set<Key> taken{Key::none, Key::n1, Key::n2, Key::n3, Key::i, Key::t, Key::tab, Key::slash};
    for (CardGroup cards : {offense_cards, defense_cards}) {
        for (Card card : cards) CHECK(taken.insert(key_of(card)).second);
    }
}

TEST_CASE("a card from the playbook takes the last place, and hiding the choice puts all back") {
    const Suggestions dealt{Card::dive, Card::slant, Card::post};
    Hand hand(home, dealt, false);
    hand.highlight(Card::slant);
    CHECK(hand.cards() == dealt);
    hand.highlight(Card::punt);
    CHECK(hand.cards() == Suggestions{Card::dive, Card::slant, Card::punt});
    CHECK(hand.highlighted() == Card::punt);
    hand.hide_choice();
    CHECK(hand.cards() == dealt);
    CHECK(hand.highlighted() == Card::dive);
}

TEST_CASE("with the coach off, a hand has no odds, and still three different cards that may be called") {
    SeededDice dice(3);
    int wrong = 0;
    int fourth_downs = 0;
    const auto watch = [&](const State& view, const Events&, const State&) {
        for (const Seat seat : every_seat(2)) {
            if (!Football::is_asked(view, seat)) continue;
            const Hand hand = plain_hand(view, seat, dice);
            const std::set<Card> cards(hand.cards().begin(), hand.cards().end());
            const auto holds = [&](CardGroup group) {
                return std::ranges::count_if(cards, [&](Card card) { return group.contains(card); });
            };
            wrong += hand.forecast || holds(cards_for(view, seat)) != (view.is_snap() ? 3 : 2);
            if (view.phase != Phase::play || view.down != last_down || seat != view.offense) continue;
            ++fourth_downs;
            wrong += holds(fourth_down_kicks) != 1 || holds(plays) == 0;
        }
    };
    for (int game = 0; game < 5; ++game) play_out(opening(), dice, bots(Level::normal, Level::easy, dice), watch);
    CHECK(fourth_downs > 10);
    CHECK(wrong == 0);
}

TEST_CASE("a coached hand is the coach's suggestions, with odds against the calls that the coach expects") {
    State view = Scrimmage(40, 3, 2);
    const auto odds_of_dive = [&] {
        SeededDice whim(1);
        SeededDice same_whim(1);
        const Hand hand = coached_hand(view, home, whim);
        CHECK(hand.cards() == suggestions(view, home, same_whim));
        return hand.forecast->spread(Card::dive)->gains_enough;
    };
    const float against_anybody = odds_of_dive();
    for (int snap = 0; snap < 20; ++snap) view.habits[rival_of(home)].note(Card::goal_line);
    CHECK(odds_of_dive() < against_anybody - 0.02F);
}

TEST_CASE("a spike that was suggested for a running clock is taken back at the rival's timeout") {
    Scrimmage game = Scrimmage(75, 1, 10).at(4, 18, 7, 12);
    game.huddle = Seconds{13};
    game.timeouts[home] = 0;
    const games::HostlessTable table({.game = "football", .seats = {home}},
                                     {.seats = {{.name = "Ann"}, {.name = "Ben"}}});
    const Seats asked{home};
    Sideline sideline(table, game, asked);
    sideline.deal();
    while (!sideline.has_hand()) sideline.pick_up();
    REQUIRE(sideline.chalked(home) == Card::spike);
    game.huddle = {};
    sideline.hear_timeout();
    CHECK(sideline.chalked(home) != Card::spike);
}

TEST_CASE("the guide takes every run, pass and defense that it deals") {
    const auto lesson_at = [](int moves) {
        auto lesson = make_lesson();
        while (lesson->awaits() == games::Lesson::Awaits::reading ||
               (lesson->awaits() == games::Lesson::Awaits::move && moves-- > 0)) {
            lesson->awaits() == games::Lesson::Awaits::reading ? lesson->go_on() : lesson->act(lesson->advice());
        }
        return lesson;
    };
    int moves = 0;
    for (; lesson_at(moves)->awaits() == games::Lesson::Awaits::move; ++moves) {
        for (const Card card : guided_cards(State{}, json::read<Call>(lesson_at(moves)->advice()).card)) {
            const auto lesson = lesson_at(moves);
            lesson->act(json::Value::parse(json::dump(Call{card})));
            INFO(name_of(card) << " at " << lesson->line());
            CHECK_FALSE(lesson->line().ends_with(".instead"));
        }
    }
    CHECK(moves == 6);
}

TEST_CASE("a defense is labelled by plays that it makes harder") {
    const std::map<std::string, std::vector<Card>> meant{
        {"Stops runs", {runs.begin(), runs.end()}},
        {"Stops inside runs", {Card::sneak, Card::dive, Card::power, Card::draw}},
        {"Stops wide runs", {Card::sweep}},
        {"Stops passes", {passes.begin(), passes.end()}},
        {"Stops short passes", {Card::screen, Card::slant, Card::quick_out}},
        {"Stops wide passes", {Card::screen, Card::quick_out, Card::corner, Card::go}},
        {"Stops long passes", {Card::corner, Card::post, Card::go}},
        {"Stops short plays", {Card::sneak, Card::dive, Card::power, Card::screen, Card::slant, Card::quick_out}}};
    for (const Card defense : defense_cards) {
        INFO(name_of(defense));
        int modifiers = 0;
        for (const Card play : meant.at(family_name(Catalogue::of(Language::en), defense))) {
            modifiers += playbook().modifier(play, defense);
        }
        CHECK(modifiers < 0);
    }
}

TEST_CASE("a defense's odds against runs and against passes tell it from another") {
    const Forecast forecast{Scrimmage(57, 4, 6), rival_of(home)};
    CHECK(forecast.stops(Card::cover_two, passes) > forecast.stops(Card::run_blitz, passes) + 0.03F);
    CHECK(forecast.stops(Card::run_blitz, runs) > forecast.stops(Card::cover_two, runs) + 0.03F);
    CHECK(forecast.grade(Card::nickel, passes) > forecast.grade(Card::nickel, runs));
    CHECK(forecast.grade(Card::run_blitz, runs) >= Forecast::best_grade - 1);
    CHECK(forecast.grade(Card::prevent, runs) == 1);
}

TEST_CASE("a defense's chance to stop lies between its chances against a run and against a pass") {
    const int ball = GENERATE(5, 40, 70, 85);
    const int down = GENERATE(1, 2, 3, 4);
    const int to_gain = GENERATE(1, 4, 10, 15);
    const Forecast forecast{Scrimmage(ball, down, to_gain), rival_of(home)};
    for (const Card defense : defense_cards) {
        const float of_runs = forecast.stops(defense, runs);
        const float of_passes = forecast.stops(defense, passes);
        const float overall = 1 - forecast.spread(defense)->gains_enough;
        CAPTURE(ball, down, to_gain, name_of(defense));
        CHECK(overall > std::min(of_runs, of_passes) - 1e-5F);
        CHECK(overall < std::max(of_runs, of_passes) + 1e-5F);
    }
}

TEST_CASE("a suggested play for the clock comes with its reason") {
    const Catalogue& say = Catalogue::of(GENERATE(Language::en, Language::ko));
    State view = Scrimmage(10, 3, 4);
    view.quarter = 2;
    view.clock = Seconds{20};
    const auto caption = [&](Card pick, bool wants_timeout = false) {
        return caption_of(say, Hand(home, {pick, Card::draw, Card::sweep}, wants_timeout), view);
    };
    CHECK(caption(Card::kneel) == say("football.hand.why.kneel"));
    CHECK(caption(Card::spike) == say("football.hand.why.spike"));
    CHECK(caption(Card::dive, true) == say("football.hand.why.timeout"));

    Hand own_idea(home, {Card::dive, Card::draw, Card::sweep}, false);
    own_idea.highlight(Card::spike);
    CHECK(caption_of(say, own_idea, view) == say("football.about.spike"));

    view.quarter = 4;
    view.clock = Seconds{2};
    view.score[home] = Points{3};
    CHECK(caption(Card::kneel) == say("football.hand.why.kneel_to_win"));
}

TEST_CASE("every card has a diagram whose routes start where players stand") {
    for (Card card : every<Card>) {
        INFO(name_of(card));
        const Diagram& diagram = diagram_of(card);
        CHECK(diagram.route.empty() == defense_cards.contains(card));
        if (!diagram.route.empty()) CHECK(std::ranges::count(diagram.players, diagram.route.front()) == 1);
        for (const Route& route : diagram.others) CHECK(std::ranges::count(diagram.players, route.front()) == 1);
    }
}

TEST_CASE("no two cards have the same diagram") {
    for (Card one : every<Card>) {
        for (Card other : every<Card>) {
            const Diagram& a = diagram_of(one);
            const Diagram& b = diagram_of(other);
            INFO(name_of(one) << " and " << name_of(other));
            if (one < other) CHECK_FALSE((a.players == b.players && a.route == b.route && a.others == b.others));
        }
    }
}

TEST_CASE("in a play nobody jumps from one place to another, and the ball ends in somebody's hands") {
    SeededDice dice(5);
    int plays_seen = 0;
    int empty_handed = 0;
    float longest_step = 0;
    const auto watch = [&](const State& before, const Events& events, const State&) {
        const auto* play = events.empty() ? nullptr : std::get_if<Play>(&events.front());
        if (play == nullptr) return;
        Choreography moves(before, play->offense, play->defense);
        moves.act_out(*play);
        const auto all_at = [&](float time) {
            std::vector<ui::Vec2> all = moves.attackers_at(time);
            std::ranges::copy(moves.defenders_at(time), std::back_inserter(all));
            all.push_back(moves.ball_at(time));
            return all;
        };
        std::vector<ui::Vec2> last = Choreography(before, play->offense, play->defense).attackers_at(0);
        for (int frame = 0; frame <= 100; ++frame) {
            const std::vector<ui::Vec2> now = all_at(frame / 100.0F);
            for (std::size_t i = 0; i < last.size(); ++i)
                longest_step = std::max(longest_step, (now[i] - last[i]).length());
            last = now;
        }
        ++plays_seen;
        if (play->result == Result::incomplete || play->result == Result::flag) return;
        empty_handed +=
            std::ranges::count_if(last, [&](ui::Vec2 at) { return (at - last.back()).length() < 0.1F; }) < 2;
    };
    for (int game = 0; game < 4; ++game) play_out(opening(), dice, bots(Level::random, Level::easy, dice), watch);
    CHECK(plays_seen > 200);
    CHECK(longest_step < 3);
    CHECK(empty_handed == 0);
}

TEST_CASE("in Man Press the backs stay with their receivers, and do not run past them") {
    const State state{.phase = Phase::play, .ball = Yards{30}};
    for (const Card card : plays) {
        INFO(name_of(card));
        Choreography moves(state, card, Card::man_press);
        const std::vector<ui::Vec2> line_up = moves.defenders_at(0);
        moves.act_out(Play{.offense = card,
                           .defense = Card::man_press,
                           .dice = {5, 5, 6, 6},
                           .result = runs.contains(card) ? Result::run : Result::incomplete,
                           .from = state.ball});
        const std::vector<ui::Vec2> attackers = moves.attackers_at(0.3F);
        for (std::size_t back = 0; back < line_up.size(); ++back) {
            if (std::abs(line_up[back].x) < 20) continue;
            const ui::Vec2 at = moves.defenders_at(0.3F)[back];
            CHECK(at.y > 0);
            if (runs.contains(card)) {
                CHECK(std::ranges::any_of(attackers, [&](ui::Vec2 one) { return (one - at).length() < 2; }));
            }
        }
    }
}

TEST_CASE("every card has its name, odds and description in both languages") {
    const Forecast forecast{Scrimmage(), home};
    for (Language language : every<Language>) {
        const Catalogue& say = Catalogue::of(language);
        for (Card card : every<Card>) {
            for (const std::string& words :
                 {sheet_of(say, card).title, forecast.summary(say, card), say.word("football.about", card)}) {
                CHECK(text::has_hangul(words) == (language == Language::ko));
            }
        }
    }
}

TEST_CASE("a card's bars add up to every snap, and their green to its chance of a first down") {
    const Forecast forecast{Scrimmage(40, 3, 5), home};
    for (Card card : {Card::dive, Card::post, Card::dime}) {
        Spread::Bar total;
        for (const Spread::Bar& bar : forecast.spread(card)->bars) {
            total = {total.falls_short + bar.falls_short, total.gains_enough + bar.gains_enough};
        }
        CHECK(total.falls_short + total.gains_enough == Approx(1).margin(0.001));
        CHECK(total.gains_enough == Approx(forecast.spread(card)->gains_enough).margin(0.001));
    }
}

TEST_CASE("the marked cell is the one that was played") {
    Scrimmage game;
    game.snap(run_of(9));
    const Mark mark = *mark_of(game.events.front());
    CHECK(sheet_of(Catalogue::of(Language::en), game.events.front()).lines[mark.line].entries[mark.column].text == "9");
}

TEST_CASE("a field goal's chart has one colour for the throws that are good, and for no others") {
    for (int sum = lowest_sum; sum <= 2 * column_die; ++sum) {
        Scrimmage game(70, 4, 5);
        game.snap(Card::field_goal, pair_for(sum), Card::run_blitz);
        const auto entries = sheet_of(Catalogue::of(Language::en), game.events.front()).lines.front().entries;
        const bool is_good = game.all<Kick>().at(0).result == KickResult::good;
        CHECK((entries[sum - lowest_sum].color == entries.back().color) == is_good);
    }
}

TEST_CASE("the ball on the field ends where the rules put it") {
    SeededDice dice(2);
    int compared = 0;
    int wrong = 0;
    const auto watch = [&](const State& before, const Events& events, const State& after) {
        Broadcast broadcast;
        games::Stage stage;
        bool is_spotted = true;
        for (const Event& event : events) {
            broadcast.stage(event, before, events, 0, stage);
            if (const auto* play = std::get_if<Play>(&event)) is_spotted = play->result != Result::incomplete;
            if (const auto* kick = std::get_if<Kick>(&event)) is_spotted = kick->kind == KickKind::onside;
            if (const auto* back = std::get_if<Return>(&event)) is_spotted = !back->touchback;
        }
        stage.skip();
        if (!broadcast.play() || !is_spotted || after.phase != Phase::play) return;
        const Yards spot = after.offense == before.offense ? after.ball : from_other_end(after.ball);
        ++compared;
        wrong += broadcast.play()->ball_at(1).y != Approx((spot - before.ball).count()).margin(0.01);
    };
    for (int game = 0; game < 30; ++game) play_out(opening(), dice, bots(Level::random, Level::easy, dice), watch);
    CHECK(compared > 1000);
    CHECK(wrong == 0);
}

TEST_CASE("until the last die rests no cell is marked, the ball is still, and only cards and dice are heard") {
    Scrimmage game(97);
    const State before = game;
    game.snap(GENERATE(run_of(9), flag_for(Foul::holding), cell_of(Result::interception, 10)));
    Broadcast broadcast;
    games::Stage stage;
    for (const Event& event : game.events) broadcast.stage(event, before, game.events, 0, stage);
    int frames = 0;
    for (stage.advance(0); !broadcast.is_latest_read(); stage.advance(1.F / 60), ++frames) {
        REQUIRE((!broadcast.last_roll() && broadcast.play_time() == 0));
        for (const ui::Cue& cue : stage.take_cues())
            CHECK((cue.sound == ui::Sound::card || cue.sound == ui::Sound::dice));
    }
    CHECK(frames > 120);
}

}  // namespace
}  // namespace hanpan::football
