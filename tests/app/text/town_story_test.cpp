#include <set>

#include "app/games/town/story.hpp"
#include "app/text/table_talk.hpp"
#include "app/text/unicode.hpp"
#include "tests/engine/town/position.hpp"

namespace hanpan::town {
namespace {

using text::Catalogue;
using text::Language;

const std::array<std::string, 3> mayors{"Sam", "Alex", "José"};

text::Voice in(Language language) {
    return {Catalogue::of(language), mayors};
}

TEST_CASE("a town card says its numbers, its figure, what it counts and what it needs") {
    const Catalogue& english = Catalogue::of(Language::en);
    CHECK(effect(english, Card::fruitstall) ==
          "When you roll 11–12, the bank pays you 2 coins for each crop of yours. "
          "These count: Rice Paddy, Flower Field, Orchard.");
    CHECK(effect(english, Card::oysterbar) ==
          "When a rival rolls 1, they pay you 3 coins, before they earn anything. Needs the Pier. "
          "The Arcade makes it 4.");
    CHECK(gist(english, Card::florist) == "+1 per Flower Field");
    CHECK(effect(Catalogue::of(Language::ko), Card::pasture) == "누구든 2를 굴리면 은행에서 1코인을 받아요.");
}

TEST_CASE("every town card, landmark and refusal has words of its own in both languages") {
    const Language language = GENERATE(Language::en, Language::ko);
    const Catalogue& say = Catalogue::of(language);
    std::set<std::string> seen;
    const auto check = [&](const std::string& words) {
        CAPTURE(words);
        CHECK(text::has_hangul(words) == (language == Language::ko));
        CHECK(seen.insert(words).second);
    };
    const auto check_ware = [&](auto ware) {
        check(title(say, ware));
        check(title(say, ware) + gist(say, ware));
        check(effect(say, ware));
    };
    for (const Card card : every<Card>) check_ware(card);
    for (const Landmark landmark : every<Landmark>) check_ware(landmark);
    for (const Refusal refusal : every<Refusal>) check(text::explain(say, "town", name_of(refusal)));
}

TEST_CASE("town income is told with its reckoning, and a debt with who forgave it") {
    Position game(2, Deck::harbor);
    game[0].coins = Coins{1};
    game[0].cards[Card::pinewood] = game[0].cards[Card::joinery] = game[1].cards[Card::streetcart] = 2;
    game.roll({3, 5});
    std::vector<std::string> lines;
    for (const Event& event : game.events) {
        const text::Line line = *Story::tell(in(Language::en), event);
        lines.push_back(mayors.at(line.seat->index()) + ": " + line.headline + " | " + line.detail);
    }
    CHECK(lines == std::vector<std::string>{"Sam: Rolled 8 | 3 + 5", "Alex: +1 from Sam | 2 Street Cart cards",
                                            "Sam: Couldn't pay 1 coin | Street Cart: forgiven by Alex",
                                            "Sam: +12 from 2 Joinery cards | 2 resources × 3 coins × 2 cards"});
}

TEST_CASE("the figures of a reckoning multiply to what was paid") {
    const Language language = GENERATE(Language::en, Language::ko);
    const int copies = GENERATE(1, 5);
    for (const Card card : every<Card>) {
        if (!face_of(card).counts() || face_of(card).is_purple()) continue;
        const Claim claim{card, copies, 7, face_of(card).coins};
        const std::string words = reckoning(Catalogue::of(language), claim);
        int product = 1;
        for (const char letter : words) product *= letter >= '0' && letter <= '9' ? letter - '0' : 1;
        INFO(words);
        CHECK(Coins{product} == claim.sum());
    }
}

TEST_CASE("Korean counts buildings, boats and herds each in their own way") {
    const auto told = [](const Claim& claim) {
        const Paid paid{{bank, Seat{0}, claim.sum()}, Why::card, claim};
        const text::Line line = *Story::tell(in(Language::ko), paid);
        return line.headline + " | " + line.detail;
    };
    CHECK(told({Card::dairy, 2, 3, Coins{3}}) == "치즈 공방 2곳에서 +18 | 가축 3마리 × 3코인 × 2곳");
    CHECK(told({Card::skiff, 2, 1, Coins{3}}) == "낚싯배 2척에서 +6 | ");
}

TEST_CASE("every event, choice and position of a town game is put into the language asked for") {
    const Language language = GENERATE(Language::en, Language::ko);
    const text::Voice voice = in(language);
    std::set<std::size_t> events_told;
    const auto check = [&](const std::string& words) {
        if (words.empty() || text::has_hangul(words) != (language == Language::ko)) FAIL(words);
    };
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Position game(3, Deck::harbor, Market::split, seed);
        while (!Town::outcome(game.state)) {
            const Action action = game.choice(Level::random);
            check(Story::choice(voice, game.state, action));
            game.play(action);
            check(Story::situation(voice, game.state));
        }
        check(Story::ending(voice, game.state));
        check(Story::standing(voice, game.state, Seat{1}));
        game.events.emplace_back(Declined{});
        for (const Event& event : game.events) {
            const std::optional<text::Line> line = Story::tell(voice, event);
            if (line) check(line->headline);
            if (line) events_told.insert(event.index());
        }
    }
    CHECK(events_told.size() == std::variant_size_v<Event>);
}

}  // namespace
}  // namespace hanpan::town
