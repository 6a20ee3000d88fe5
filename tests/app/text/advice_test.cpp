#include "app/games/marble/story_advice.hpp"
#include "app/games/town/story_advice.hpp"
#include "app/text/unicode.hpp"
#include "engine/marble/board.hpp"
#include "tests/catch.hpp"
#include "tools/bots/tables.hpp"

namespace hanpan {
namespace {

using text::Language;

const std::array<std::string, 2> players{"Sam", "Alex"};

template <class Motive, class Advice>
void check_every_motive(const auto& view, Advice advice, Language language) {
    for (const Motive motive : every<Motive>) {
        advice.reason.motive = motive;
        const std::string line = hint({text::Catalogue::of(language), players}, view, advice);
        CAPTURE(line);
        CHECK(line.find_first_of("{}\n") == std::string::npos);
        CHECK(text::has_hangul(line.substr(line.find(": "))) == (language == Language::ko));
    }
}

TEST_CASE("each of the coach's motives has a line in both languages") {
    const Language language = GENERATE(Language::en, Language::ko);
    SeededDice dice(0);
    check_every_motive<town::Motive>(bots::open_town(2, {}, {}, dice), town::Advice{}, language);
    check_every_motive<marble::Motive>(bots::open_marble(2, false, dice), marble::Advice{}, language);
}

TEST_CASE("a hint names the action, and then why") {
    const town::Advice advice{town::Buy{town::Card::pasture}, {town::Motive::earns, 1 / 3.0}};
    CHECK(hint({text::Catalogue::of(Language::en), players}, {}, advice) ==
          "Buy Pasture: about 0.3 more coins a round.");
    CHECK(hint({text::Catalogue::of(Language::ko), players}, {}, advice) ==
          "목장 사기: 한 바퀴에 약 0.3코인을 더 벌어요.");
}

TEST_CASE("a hint says so if the toll that it names takes building after a takeover") {
    using namespace marble;
    SeededDice dice(0);
    State view = bots::open_marble(2, false, dice);
    const Tile town = board().towns.first();
    view.turn = Seat{0};
    view.players[Seat{0}].tile = town;
    view.estates.give(town, Seat{1}, Building::cottage);
    view.phase = Phase::takeover;
    const auto says_build = [&](Building level) {
        const Reason reason{
            .motive = Motive::charges, .figure = 1.0 * board()[town].toll(level).count(), .subject = town};
        return hint({text::Catalogue::of(Language::en), players}, view, {TakeOver{}, reason}).find("build") !=
               std::string::npos;
    };
    CHECK_FALSE(says_build(Building::cottage));
    CHECK(says_build(Building::manor));
}

}  // namespace
}  // namespace hanpan
