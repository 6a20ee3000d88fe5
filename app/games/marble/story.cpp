#include "app/games/marble/story.hpp"

#include <algorithm>
#include <cstdlib>

#include "app/text/grammar.hpp"
#include "app/text/storyteller_of.hpp"
#include "engine/core/overloaded.hpp"
#include "engine/marble/sums.hpp"

namespace hanpan::marble {

using text::Catalogue;
using text::Voice;

const text::Storyteller& storyteller() {
    static const text::StorytellerOf<Marble, Story> instance;
    return instance;
}

std::string title(const Catalogue& say, Tile tile) {
    return say.word("marble.tile", board()[tile].id);
}

std::string title(const Catalogue& say, Card card) {
    return say.word("marble.card", card);
}

std::string title(const Catalogue& say, Building level) {
    return say.word("marble.level", level);
}

std::string effect(const Catalogue& say, Card card) {
    const CardFace& face = face_of(card);
    if (face.fortune == Fortune::keep) return say.word("marble.does", card);
    return say.word("marble.does", face.steps < 0 ? "step_back" : name_of(face.fortune),
                    {{"n", face.coins}, {"steps", std::abs(face.steps)}, {"tile", title(say, face.tile)}});
}

std::string effect(const Catalogue& say, Tile tile) {
    return say.word("marble.about", board()[tile].kind,
                    {{"wage", board().wage}, {"ferry", board().ferry_fare}, {"portal", board().portal_fare}});
}

std::string rest_of_region(const Catalogue& say, Tile tile) {
    std::vector<std::string> others;
    for (const Tile other : board().regions[*board()[tile].region] - TileSet{tile}) {
        others.push_back(title(say, other));
    }
    return say("marble.deed.region", {{"tiles", text::listed(others)}});
}

std::string rates_of(const Catalogue& say, Tile tile) {
    const Site& site = board()[tile];
    const auto rate = [&](Building level) {
        return say("marble.almanac.rate",
                   {{"level", title(say, level)}, {"cost", site.price(level)}, {"n", site.toll(level)}}) +
               '\n';
    };
    if (!board().towns.contains(tile)) return rate(Building::land) + effect(say, tile);
    std::string lines;
    for (const Building level : {Building::land, Building::cottage, Building::manor, Building::keep})
        lines += rate(level);
    return lines + rest_of_region(say, tile);
}

std::string takeover_terms(const Catalogue& say, const State& state, Tile tile) {
    const bool is_safe = board().wonders.contains(tile) || state.estates.keeps().contains(tile);
    return say(is_safe ? "marble.deed.safe" : "marble.deed.takeover", {{"n", takeover_price(state, tile)}});
}

std::string question(const Voice& voice, const State& state) {
    const Catalogue& say = voice.say;
    const Player& mover = state.mover();
    if (!state.debts.empty()) {
        const Debt& debt = state.debts[0];
        return say.word("marble.ask", state.phase,
                        {{"who", voice.name(debt.debtor)}, {"n", debt.coins}, {"short", shortfall(state)}});
    }
    if (state.phase == Phase::roll) {
        if (mover.is_stranded()) return say("marble.ask.island", {{"n", mover.island_throws}});
        if (mover.tile == portal_tile) return say("marble.ask.portal", {{"n", board().portal_fare}});
        if (state.doubles > 0) return say("marble.ask.again");
    }
    if (state.phase == Phase::attack) return effect(say, *state.attack);
    const bool is_raising = state.phase == Phase::build && state.estates.owner(mover.tile);
    return say.word("marble.ask", is_raising ? "raise" : name_of(state.phase),
                    {{"tile", title(say, mover.tile)}, {"n", toll(state, mover.tile)}});
}

std::string Story::situation(const Voice& voice, const State& state) {
    const Catalogue& say = voice.say;
    std::string lines = progress(voice, state);
    for (const Seat seat : state.players.seats()) {
        const Player& player = state.players[seat];
        lines += "\n" + say(player.bankrupt ? "marble.situation.out" : "marble.situation.player",
                            {{"who", voice.name(seat)}, {"n", player.coins}, {"tile", title(say, player.tile)}});
        std::vector<std::string> tolls;
        for (const Tile tile : state.estates.of(seat))
            tolls.push_back(say("marble.situation.tile", {{"tile", title(say, tile)}, {"n", toll(state, tile)}}));
        if (!tolls.empty()) lines += "\n  " + say("marble.situation.tiles", {{"list", text::listed(tolls)}});
    }
    if (victory(state)) return lines;
    lines += "\n" + voice.name(state.asked()).text + ": " + question(voice, state);
    const Tile here = state.mover().tile;
    const bool is_building = state.phase == Phase::build && state.debts.empty() && board().towns.contains(here);
    return is_building ? lines + "\n" + rates_of(say, here) : lines;
}

std::string Story::choice(const Voice& voice, const State& state, const Action& action) {
    const Catalogue& say = voice.say;
    const Tile here = state.mover().tile;
    const auto priced = [&](std::string_view verb, Tile tile, Coins coins) {
        return say.word("marble.do", verb, {{"tile", title(say, tile)}, {"n", coins}});
    };
    const auto raise = [&](Raise chosen) {
        const Building next = std::min(above(state.estates.level(chosen.tile)), Building::keep);
        const bool is_town = board().towns.contains(chosen.tile);
        return priced("raise", chosen.tile, is_town ? cost_to_build(state, chosen.tile, next) : Coins{});
    };
    const auto pass = [&](Pass) {
        if (state.phase == Phase::waiver) return priced("pay_toll", here, toll(state, here));
        return say(state.phase == Phase::shrine ? "marble.do.walk_on" : "marble.do.pass");
    };
    return std::visit(
        Overloaded{
            [&](Roll) { return say(state.mover().is_stranded() ? "marble.do.try_doubles" : "marble.do.roll"); },
            [&](Build build) {
                const bool is_wonder = board().wonders.contains(here);
                return priced(is_wonder ? "wonder" : name_of(std::max(build.level, Building::land)), here,
                              cost_to_build(state, here, build.level));
            },
            [&](TakeOver) { return priced("take_over", here, takeover_price(state, here)); },
            [&](Host host) { return priced("host", host.tile, {}); },
            [&](Travel travel) { return priced("travel", travel.tile, board().portal_fare); },
            [&](Stake stake) { return priced("stake", here, stake.coins); },
            [&](Ferry) { return priced("ferry", here, board().ferry_fare); },
            [&](Use use) { return say("marble.do.use", {{"card", title(say, use.card)}}); },
            [&](Attack attack) {
                const bool is_seizure = state.attack && face_of(*state.attack).fortune == Fortune::seize;
                return priced(is_seizure ? "seize" : "attack", attack.tile, takeover_price(state, attack.tile));
            },
            [&](Sell sell) { return priced("sell", sell.tile, sale_price(state, sell.tile)); },
            [&](Cover) { return priced("cover", here, state.debts.empty() ? Coins{} : cover_sum(state)); },
            raise,
            pass,
        },
        action);
}

std::string Story::progress(const Voice& voice, const State& state) {
    return voice.say("marble.round", {{"n", state.round}, {"of", state.rounds}});
}

std::string Story::ending(const Voice& voice, const State& state) {
    const auto won = victory(state);
    return won ? voice.say.word("marble.ending", won->way, {{"n", state.round}}) : std::string();
}

std::string Story::standing(const Voice& voice, const State& state, Seat seat) {
    if (state.players[seat].bankrupt) return voice.say("marble.bankrupt");
    return voice.say("marble.standing", {{"n", worth(state, seat)}, {"tiles", state.estates.of(seat).size()}});
}

std::int64_t Story::merit(const State& state, Seat seat) {
    return state.players[seat].bankrupt ? -1 : worth(state, seat).count();
}

}  // namespace hanpan::marble
