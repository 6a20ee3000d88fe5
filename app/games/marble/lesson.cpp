// The first two turns of a game, with a purchase, a toll and a Fate card, and then the takeover that ends it.
#include "app/games/marble/deed.hpp"
#include "app/games/marble/layout.hpp"
#include "app/games/marble/story.hpp"
#include "app/games/marble/teaching.hpp"
#include "app/games/table.hpp"
#include "app/games/turn_lesson.hpp"
#include "engine/marble/sums.hpp"
#include "engine/marble/victory.hpp"

namespace hanpan::marble {
namespace {

using games::companion;
using games::learner;
using games::Parts;
using games::Pointing;
using Beat = games::Beat<Marble>;
using Turn = games::Turn<Marble>;
using enum Pointing::Side;

constexpr Tile first_town{3};
constexpr Tile fate_tile{12};
constexpr int whole_region = 3;
constexpr Tile missing_town{9};

/// The learner has two regions and all but one town of a third, which lies one throw ahead, past Start.
State one_town_short(const State&) {
    State state = games::opening<Marble>();
    for (const int tile : {1, 3, 9, 10, 11, 14, 15}) state.estates.give(Tile{tile}, learner, Building::cottage);
    for (const int tile : {5, 7, 17, 21, 22, 27}) state.estates.give(Tile{tile}, companion, Building::manor);
    state.estates.give(missing_town, companion, Building::cottage);
    state.players[learner] = {.coins = Coins{900}, .tile = Tile{30}, .lapped = true};
    state.players[companion] = {.coins = Coins{1100}, .tile = Tile{21}, .lapped = true};
    state.round = 12;
    return state;
}

Layout layout_of(const Parts& parts) {
    return Layout(games::Frame(parts.at("window")).board);
}

/// With room above for what stands on them.
auto at(TileSet tiles, Pointing::Side side, float along = 0.5F) {
    return [=](const Parts& parts, const State&) {
        const Layout layout = layout_of(parts);
        ui::Vec2 least = layout.centre(tiles.first());
        ui::Vec2 most = least;
        for (const Tile tile : tiles) {
            const auto [bottom, west, top, east] = layout.corners(tile);
            least = {std::min(least.x, west.x), std::min(least.y, top.y - (tile.is_corner() ? 0 : 20))};
            most = {std::max(most.x, east.x), std::max(most.y, bottom.y)};
        }
        return Pointing{{least.x, least.y, most.x - least.x, most.y - least.y}, side, along};
    };
}

auto at(Tile tile, Pointing::Side side, float along = 0.5F) {
    return at(TileSet{tile}, side, along);
}

Pointing at_purse(const Parts& parts, const State&) {
    return {layout_of(parts).plate(learner), below};
}

Pointing at_deed(const Parts& parts, const State&) {
    return {games::Frame(parts.at("window")).side.cut_top(deed_height), left, 0.7F};
}

auto lands_on(Tile tile) {
    return [=](const Turn& turn) { return turn.after.players[turn.before.turn].tile == tile; };
}

bool buys_it(const Turn& turn) {
    return turn.after.estates.owner(first_town) == learner;
}

bool draws_treasure(const Turn& turn) {
    return lands_on(fate_tile)(turn) && !turn.after.deck.contains(Card::treasure);
}

std::vector<Beat> beats() {
    return {
        {.scene = [](const State&) { return games::opening<Marble>(); }, .line = "aim", .points = at_purse},
        {.line = "throw", .points = at(start_tile, above), .move = Roll{}, .goal = lands_on(first_town)},
        {.line = "buy", .points = at_deed, .move = Build{Building::cottage}, .goal = buys_it},
        {.line = "owned", .points = at(first_town, right, 0.8F)},
        {.move = Roll{}, .goal = lands_on(first_town)},
        {.move = Pass{}},
        {.line = "toll", .points = at_purse, .move = Roll{}, .goal = draws_treasure},
        {.line = "fate", .points = at(fate_tile, right)},
        {.scene = one_town_short, .line = "region", .points = at(board().regions[whole_region], right, 0.3F)},
        {.line = "threat", .points = at(missing_town, right), .move = Roll{}, .goal = lands_on(missing_town)},
        {.line = "take_over", .points = at(missing_town, right), .move = TakeOver{}},
    };
}

std::string speak(const text::Voice& voice, std::string_view line, const State& state, const Turn&) {
    const auto toll_at = [&](Tile tile) { return state.estates.owner(tile) ? toll(state, tile) : Coins{}; };
    return voice.say.word("marble.guide", line,
                          {{"rival", voice.name(companion)},
                           {"town", title(voice.say, first_town)},
                           {"toll", toll_at(first_town)},
                           {"treasure", face_of(Card::treasure).coins},
                           {"regions", regions_to_win},
                           {"missing", title(voice.say, missing_town)},
                           {"their_toll", toll_at(missing_town)},
                           {"price", takeover_price(state, missing_town)},
                           {"wage", board().wage}});
}

}  // namespace

std::unique_ptr<games::Lesson> make_lesson() {
    return std::make_unique<games::TurnLesson<Marble>>(beats(), speak);
}

}  // namespace hanpan::marble
