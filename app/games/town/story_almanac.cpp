#include "app/games/town/story_almanac.hpp"

#include "app/games/town/story.hpp"
#include "app/games/town/story_advice.hpp"
#include "app/games/town/story_takings.hpp"
#include "app/text/almanac_of.hpp"
#include "app/text/grammar.hpp"
#include "engine/town/forecast.hpp"

namespace hanpan::town {
namespace {

using text::Voice;

std::string takings_line(const Voice& voice, const State& state, Seat seat, Coins Takings::* thrower, const char* key) {
    const int totals = thrower == &Takings::own_throw ? highest_total_of(state.players[seat])
                       : state.deck == Deck::harbor   ? highest_total
                                                      : 2 * pips;
    std::vector<std::string> paying;
    for (int total = 1; total <= totals; ++total) {
        const Takings takings = takings_of(state, seat, total);
        const Coins coins = takings.*thrower;
        const bool is_cancelled = thrower == &Takings::own_throw && takings.to_red_cards > Coins{0};
        if (coins != Coins{0} || is_cancelled)
            paying.push_back(voice.say("town.almanac.pays", {{"total", total}, {"n", coins}}));
    }
    return voice.say(key, {{"list", paying.empty() ? voice.say("town.almanac.nothing") : text::listed(paying)}});
}

struct Pages : text::HintedPages<advise, hint> {
    static std::string goal(const text::Catalogue& say, const State& state) {
        return say("town.aim", {{"all", landmarks_in(state.deck).size()}});
    }

    static std::string details(const Voice& voice, const State& state, std::optional<Seat> seat) {
        if (!seat) return {};
        std::vector<std::string> missing;
        for (const Landmark landmark : landmarks_in(state.deck)) {
            if (state.players[*seat].has(landmark)) continue;
            missing.push_back(
                voice.say("town.almanac.priced", {{"name", title(voice.say, landmark)}, {"n", cost_of(landmark)}}));
        }
        return takings_line(voice, state, *seat, &Takings::own_throw, "town.almanac.own") + '\n' +
               takings_line(voice, state, *seat, &Takings::rivals_throw, "town.almanac.rivals") +
               (missing.empty() ? "" : '\n' + voice.say("town.almanac.missing", {{"list", text::listed(missing)}}));
    }

    static std::vector<text::Article> articles(const Voice& voice, const State& state, bool /*has_coach*/) {
        const text::Catalogue& say = voice.say;
        std::vector<text::Article> articles;
        for (const Card card : cards_in(state.deck)) {
            const auto described = [&](const char* key, const std::string& does) {
                return say(
                    key,
                    {{"n", cost_of(card)}, {"totals", totals_of(card)}, {"left", state.supply[card]}, {"does", does}});
            };
            articles.push_back({title(say, card),
                                state.supply[card] > 0 ? described("town.almanac.card", gist(say, card)) : "",
                                described("town.almanac.card_whole", effect(say, card))});
        }
        for (const Landmark landmark : landmarks_in(state.deck)) {
            const auto described = [&](const std::string& does) {
                return say("town.almanac.landmark", {{"n", cost_of(landmark)}, {"does", does}});
            };
            articles.push_back(
                {title(say, landmark), described(gist(say, landmark)), described(effect(say, landmark))});
        }
        return articles;
    }

    static std::vector<Action> moves(const State& state, Seat) {
        if (state.phase == Phase::roll) return {Roll{1}, Roll{2}};
        std::vector<Action> moves;
        if (state.phase != Phase::buy) return moves;
        for (const Card card : cards_in(state.deck)) {
            if (state.market == Market::all || state.supply[card] > 0) moves.emplace_back(Buy{card});
        }
        for (const Landmark landmark : landmarks_in(state.deck)) {
            if (!state.thrower().has(landmark)) moves.emplace_back(Build{landmark});
        }
        return moves;
    }
};

}  // namespace

const text::Almanac& almanac() {
    static const text::AlmanacOf<Town, Story, Pages> instance;
    return instance;
}

}  // namespace hanpan::town
