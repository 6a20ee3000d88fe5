#include "app/games/football/story.hpp"
#include "app/text/unicode.hpp"
#include "tests/catch.hpp"
#include "tests/engine/football/bot_games.hpp"

namespace hanpan::football {
namespace {

using text::Catalogue;
using text::Language;

const std::array<std::string, 2> coaches{"Sam", "Alex"};

text::Voice in(Language language) {
    return {Catalogue::of(language), coaches};
}

text::Line run_for(int yards, Language language = Language::en) {
    return *Story::tell(in(language), Play{.offense = Card::dive, .yards = Yards{yards}, .from = Yards{30}});
}

TEST_CASE("a gain of one is 1 yard") {
    CHECK(run_for(1).headline == "Dive: 1 yard");
    CHECK(run_for(2).headline == "Dive: 2 yards");
    CHECK(run_for(-1).headline == "Dive: loses 1 yard");
    CHECK(run_for(0).headline == "Dive: no gain");
    CHECK(run_for(1, Language::ko).headline == "다이브: 1야드 전진");
    CHECK(run_for(12, Language::ko).detail == "4-3 기본을 뚫었어요");
}

TEST_CASE("a flag that has no room to move the ball says so, and not 0 yards") {
    const Play held{.offense = Card::dive, .result = Result::flag, .from = Yards{1}, .foul = Foul::holding};
    CHECK(Story::tell(in(Language::en), held)->detail == "Too near the goal line to move the ball");
}

TEST_CASE("a kick into the end zone is not given other yards than its chart's") {
    const Kick kick{.kind = KickKind::kickoff, .result = KickResult::touchback, .yards = Yards{65}, .from = Yards{35}};
    CHECK(Story::tell(in(Language::en), kick)->headline == "Kickoff: into the end zone");
}

TEST_CASE("a menu says when its cards are defenses") {
    CHECK(Story::choice(in(Language::en), {}, Call{Card::four_three})
              .starts_with("Defend with 4-3 Base: Good against runs"));
    CHECK(Story::choice(in(Language::en), {}, Call{Card::dive}) == "Dive (Inside run)");
}

TEST_CASE("downs are told with their ordinals, and as goal to go near the line") {
    const Catalogue& say = Catalogue::of(Language::en);
    CHECK(down_and_distance(say, {.phase = Phase::play, .down = 2, .to_go = Yards{11}}) == "2nd & 11");
    CHECK(down_and_distance(say, {.phase = Phase::play, .down = 3, .to_go = Yards{1}}) == "3rd & 1");
    CHECK(down_and_distance(say, {.phase = Phase::play, .ball = Yards{94}, .to_go = Yards{6}}) == "1st & Goal");
}

TEST_CASE("a spot is named after the side whose half it is in") {
    CHECK(spot_name(in(Language::en), Seat{0}, Yards{20}) == "Sam's 20");
    CHECK(spot_name(in(Language::en), Seat{0}, Yards{62}) == "Alex's 38");
    CHECK(spot_name(in(Language::en), Seat{1}, Yards{50}) == "Midfield");
}

TEST_CASE("a spot has the whole of a long name, which only the window shortens") {
    const std::array<std::string, 2> names{"Bartholomew Junior 2", "Bartholomew"};
    const text::Voice voice{Catalogue::of(Language::en), names};
    CHECK(spot_name(voice, Seat{0}, Yards{20}) == "Bartholomew Junior 2's 20");
    CHECK(spot_name(voice, Seat{1}, Yards{20}) == "Bartholomew's 20");
}

TEST_CASE("every event of a football game is told, in Hangul only if Korean is asked for") {
    SeededDice dice(5);
    int wrong = 0;
    for (int game = 0; game < 60; ++game) {
        play_out(opening(3), dice, bots(Level::random, Level::easy, dice),
                 [&](const State&, const Events& events, const State&) {
                     for (const Event& event : events) {
                         const text::Line english = *Story::tell(in(Language::en), event);
                         wrong += english.headline.empty() || text::has_hangul(english.headline + english.detail);
                         wrong += !text::has_hangul(Story::tell(in(Language::ko), event)->headline);
                     }
                 });
    }
    CHECK(wrong == 0);
}

}  // namespace
}  // namespace hanpan::football
