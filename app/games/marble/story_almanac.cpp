#include "app/games/marble/story_almanac.hpp"

#include <algorithm>

#include "app/games/marble/story.hpp"
#include "app/games/marble/story_advice.hpp"
#include "app/text/almanac_of.hpp"
#include "app/text/grammar.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {
namespace {

using text::Catalogue;
using text::Voice;

constexpr int shortest_throw = 2;
constexpr int longest_throw = 12;

/// Whose it is, and what landing there costs.
std::string terms_of(const Voice& voice, const State& state, Tile tile) {
    const std::optional<Seat> owner = state.estates.owner(tile);
    if (!owner) return voice.say("marble.almanac.free", {{"n", board()[tile].price(Building::land)}});
    return voice.say("marble.almanac.owned", {{"who", voice.name(*owner)},
                                              {"level", title(voice.say, state.estates.level(tile))},
                                              {"n", toll(state, tile)}});
}

std::string deed_of(const Voice& voice, const State& state, Tile tile) {
    const Catalogue& say = voice.say;
    std::string lines = terms_of(voice, state, tile);
    if (state.estates.owner(tile)) lines += '\n' + takeover_terms(say, state, tile);
    if (state.festival == tile) lines += '\n' + say("marble.almanac.festival", {{"tile", title(say, tile)}});
    return lines + '\n' + rates_of(say, tile);
}

/// A line for each group that wins a game, with who has what of it.
std::string groups_of(const Voice& voice, const State& state) {
    const auto line = [&](const char* key, std::size_t number, const TileSet& tiles) {
        std::vector<std::string> names;
        for (const Tile tile : tiles) {
            const std::optional<Seat> owner = state.estates.owner(tile);
            names.push_back(title(voice.say, tile) + (owner ? " (" + voice.name(*owner).text + ")" : ""));
        }
        return '\n' + voice.say(key, {{"n", number}, {"list", text::listed(names)}});
    };
    std::string lines;
    for (std::size_t side = 0; side < board().sides.size(); ++side) {
        lines += '\n' + voice.say("marble.almanac.side", {{"n", side + 1}});
        for (std::size_t region = 0; region < board().regions.size(); ++region) {
            const TileSet towns = board().regions[region] & board().sides[side];
            if (!towns.empty()) lines += line("marble.almanac.region", region + 1, towns);
        }
        const TileSet wonders = board().wonders & board().sides[side];
        if (!wonders.empty()) lines += line("marble.almanac.wonders", 0, wonders);
    }
    return lines;
}

std::string holdings_of(const Voice& voice, const State& state, Seat seat) {
    const Catalogue& say = voice.say;
    std::string line = say("marble.almanac.worth", {{"who", voice.name(seat)}, {"n", worth(state, seat)}});
    if (state.teams) line += say("marble.almanac.partner", {{"who", voice.name(state.partner(seat))}});
    for (const Card card : every<Card>) {
        if (state.players[seat].cards.contains(card)) line += say("marble.almanac.holds", {{"card", title(say, card)}});
    }
    return line;
}

struct Pages : text::HintedPages<advise, hint> {
    static std::string goal(const Catalogue& say, const State& state) {
        std::string words = say("marble.table.goal");
        std::ranges::replace(words, '\n', ' ');  // Its lines are broken to fit the board.
        if (state.round > 1) return words;
        return words + '\n' + say("marble.almanac.late_start", {{"n", board().late_start_bonus}});
    }

    static std::string details(const Voice& voice, const State& state, std::optional<Seat> seat) {
        const Catalogue& say = voice.say;
        std::string lines = goal(say, state);
        for (const Seat player : state.players.seats()) {
            if (!state.players[player].bankrupt) lines += '\n' + holdings_of(voice, state, player);
        }
        lines += groups_of(voice, state);
        if (state.festival) lines += '\n' + say("marble.almanac.festival", {{"tile", title(say, *state.festival)}});
        if (!seat || state.players[*seat].bankrupt) return lines;
        lines += '\n' + say("marble.almanac.ahead");
        for (int steps = shortest_throw; steps <= longest_throw; ++steps) {
            const Tile tile = state.players[*seat].tile.after(steps);
            lines += "\n  " + std::to_string(steps) + ": " + title(say, tile);
            if (board().for_sale.contains(tile)) lines += ", " + terms_of(voice, state, tile);
        }
        return lines;
    }

    static std::vector<text::Article> articles(const Voice& voice, const State& state, bool /*has_coach*/) {
        const Catalogue& say = voice.say;
        std::vector<text::Article> articles;
        for (const Tile tile : every_tile) {
            if (board().for_sale.contains(tile)) {
                articles.push_back({title(say, tile), terms_of(voice, state, tile), deed_of(voice, state, tile)});
            } else {
                articles.push_back({title(say, tile), effect(say, tile), effect(say, tile)});
            }
        }
        for (const Card card : every<Card>) articles.push_back({title(say, card), "", effect(say, card)});
        return articles;
    }

    static std::vector<Action> moves(const State& state, Seat seat) {
        std::vector<Action> moves;
        Marble::candidates(state, seat, moves);
        // Nobody thinks of building what stands there already, or on a wonder.
        const Tile here = state.mover().tile;
        std::erase_if(moves, [&](const Action& move) {
            const auto* build = std::get_if<Build>(&move);
            return build && (build->level <= state.estates.level(here) ||
                             (build->level > Building::land && board().wonders.contains(here)));
        });
        return moves;
    }
};

}  // namespace

const text::Almanac& almanac() {
    static const text::AlmanacOf<Marble, Story, Pages> instance;
    return instance;
}

}  // namespace hanpan::marble
