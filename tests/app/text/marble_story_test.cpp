#include "app/games/marble/story.hpp"
#include "tests/engine/marble/position.hpp"

namespace hanpan::marble {
namespace {

using text::Catalogue;
using text::Language;

const std::vector<std::string> players{"민지", "Alex"};

TEST_CASE("every marble tile, card and refusal has words of its own in both languages") {
    const Catalogue& say = Catalogue::of(GENERATE(Language::en, Language::ko));
    for (const Tile tile : every_tile) CHECK_FALSE(title(say, tile).empty());
    for (const Tile tile : ~board().towns) CHECK_FALSE(effect(say, tile).empty());
    for (const Card card : every<Card>) CHECK(title(say, card) != effect(say, card));
    for (const Refusal refusal : every<Refusal>) CHECK(say.has("marble.error." + std::string(name_of(refusal))));
    for (const Way way : every<Way>) CHECK(say.has("marble.ending." + std::string(name_of(way))));
}

TEST_CASE("a toll is told with its sum, its payee and its tile") {
    const Paid paid{{Seat{0}, Seat{1}, Coins{1240}}, Why::toll, oakrest};
    const auto english = Story::tell({Catalogue::of(Language::en), players}, paid);
    CHECK(english->headline == "Paid 1,240 to Alex");
    CHECK(english->detail == "Toll at Oakrest");
    CHECK(Story::tell({Catalogue::of(Language::ko), players}, paid)->headline == "Alex 님에게 1,240을 냈어요");
}

TEST_CASE("every event, choice and question of a marble game can be put into words") {
    const text::Voice voice{Catalogue::of(GENERATE(Language::en, Language::ko)), players};
    int wordless = 0;
    for (int seed = 0; seed < 30; ++seed) {
        Position game(4, seed % 2 == 1, seed);
        for (Player& player : game.state.players) player.coins = Coins{900};
        while (!Marble::outcome(game.state)) {
            const Actions legal = game.legal();
            wordless += question(voice, game.state).empty();
            for (const Action& action : legal) wordless += Story::choice(voice, game.state, action).empty();
            game.play(game.dice.one_of(legal));
            for (const Event& event : game.events) {
                if (const auto line = Story::tell(voice, event)) wordless += line->headline.empty();
            }
        }
        wordless += Story::ending(voice, game.state).empty();
    }
    CHECK(wordless == 0);
}

}  // namespace
}  // namespace hanpan::marble
