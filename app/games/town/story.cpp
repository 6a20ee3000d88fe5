#include "app/games/town/story.hpp"

#include <fmt/format.h>

#include "app/text/grammar.hpp"
#include "app/text/storyteller_of.hpp"
#include "engine/core/overloaded.hpp"

namespace hanpan::town {
namespace {

using text::Line;
using text::Voice;

std::string faces_of(const Throw& dice) {
    return dice.full() ? fmt::format("{} + {}", dice[0], dice[1]) : "";
}

/// "2 Joinery cards"
std::string copies_of(const text::Catalogue& say, Card card, int copies) {
    if (copies == 1) return title(say, card);
    const bool is_boat = card == Card::skiff || card == Card::trawler;
    return say(is_boat ? "town.copies.boats" : "town.copies", {{"card", title(say, card)}, {"n", copies}});
}

/// Puts each event into a line.
struct Teller {
    const Voice& voice;
    const text::Catalogue& say = voice.say;

    std::optional<Line> operator()(const Threw& threw) const {
        const char* key = threw.again ? "town.told.reroll" : "town.told.roll";
        return Line{threw.seat, say(key, {{"total", threw.dice.total()}}), faces_of(threw.dice), 0,
                    say("town.told.idle")};
    }

    std::optional<Line> operator()(const Trawled& trawled) const {
        return Line{trawled.seat, say("town.told.trawl", {{"total", trawled.dice.total()}}), faces_of(trawled.dice)};
    }

    std::optional<Line> operator()(const Added& added) const {
        return Line{added.seat, say("town.told.add", {{"adds", pier_adds}, {"total", added.total}}),
                    title(say, Landmark::pier)};
    }

    std::optional<Line> operator()(const Paid& paid) const {
        if (!paid.to) return std::nullopt;
        Line line = income(paid);
        line.weight = paid.coins.count();
        return line;
    }

    Line income(const Paid& paid) const {
        if (paid.why == Why::relief) {
            return Line{paid.to, say("town.told.relief", {{"n", paid.coins}}), say("town.told.relief_why")};
        }
        if (!paid.claim) return Line{paid.to, earning(paid.coins, title(say, Landmark::airfield))};
        const Claim& claim = *paid.claim;
        const std::string cards = copies_of(say, claim.card, claim.copies);
        if (paid.from) {
            return Line{paid.to, say("town.told.take", {{"n", paid.coins}, {"who", voice.name(*paid.from)}}), cards};
        }
        const bool counts = face_of(claim.card).counts();
        return Line{paid.to, earning(paid.coins, cards), counts ? reckoning(say, claim) : ""};
    }

    std::optional<Line> operator()(const Forgiven& debt) const {
        return Line{debt.from, say("town.told.forgive", {{"n", debt.unpaid}}),
                    say("town.told.forgive_why", {{"who", voice.name(debt.to)}, {"card", title(say, debt.card)}})};
    }

    std::optional<Line> operator()(const Swapped& swapped) const {
        const auto [give, with, take] = swapped.swap;
        return Line{swapped.seat, say("town.told.swap", {{"give", title(say, give)}, {"take", title(say, take)}}),
                    say("town.told.swap_with", {{"who", voice.name(with)}})};
    }

    std::optional<Line> operator()(const Declined& declined) const {
        return Line{declined.seat, say("town.told.decline"), title(say, Card::exchange)};
    }

    std::optional<Line> operator()(const Bought& bought) const {
        return Line{bought.seat, say("town.told.buy", {{"card", title(say, bought.card)}}),
                    say("town.coins", {{"n", cost_of(bought.card)}})};
    }

    std::optional<Line> operator()(const Built& built) const {
        return Line{built.seat, say("town.told.build", {{"landmark", title(say, built.landmark)}}),
                    gist(say, built.landmark)};
    }

    std::optional<Line> operator()(const Passed& passed) const { return Line{passed.seat, say("town.told.pass")}; }

    std::optional<Line> operator()(const WentAgain& again) const {
        return Line{again.seat, say("town.told.again"), title(say, Landmark::fair)};
    }

    std::optional<Line> operator()(const Stocked& stocked) const {
        return Line{std::nullopt, say("town.told.stock", {{"card", title(say, stocked.card)}})};
    }

    std::string earning(Coins coins, const std::string& source) const {
        return say("town.told.earn", {{"n", coins}, {"source", source}});
    }
};

std::string buildings_of(const text::Catalogue& say, const Player& player) {
    std::vector<std::string> buildings;
    for (const Card card : every<Card>) {
        if (player.has(card)) buildings.push_back(copies_of(say, card, player.cards[card]));
    }
    for (const Landmark landmark : every<Landmark>) {
        if (player.has(landmark)) buildings.push_back("★" + title(say, landmark));
    }
    return text::listed(buildings);
}

}  // namespace

std::string label(const Voice& voice, const Action& action) {
    const text::Catalogue& say = voice.say;
    return std::visit(
        Overloaded{
            [&](Roll roll) { return say(roll.dice == 1 ? "town.do.roll_one" : "town.do.roll_two"); },
            [&](Reroll reroll) { return say(reroll.dice == 1 ? "town.do.reroll_one" : "town.do.reroll_two"); },
            [&](Keep) { return say("town.do.keep"); },
            [&](Add) { return say("town.do.add", {{"adds", pier_adds}}); },
            [&](Take take) { return say("town.do.take", {{"who", voice.name(take.from)}}); },
            [&](Swap swap) {
                return say(
                    "town.do.swap",
                    {{"give", title(say, swap.give)}, {"who", voice.name(swap.with)}, {"take", title(say, swap.take)}});
            },
            [&](Decline) { return say("town.do.decline"); },
            [&](Buy buy) { return say("town.do.buy", {{"card", title(say, buy.card)}}); },
            [&](Build build) { return say("town.do.build", {{"landmark", title(say, build.landmark)}}); },
            [&](Pass) { return say("town.do.pass"); },
        },
        action);
}

std::optional<Line> Story::tell(const Voice& voice, const Event& event) {
    return std::visit(Teller{voice}, event);
}

std::string Story::situation(const Voice& voice, const State& state) {
    std::string lines;
    for (const Seat seat : state.players.seats()) {
        const Player& player = state.players[seat];
        lines += voice.say("town.situation",
                           {{"who", voice.name(seat)}, {"n", player.coins}, {"town", buildings_of(voice.say, player)}});
        lines += '\n';
    }
    const std::string doing = voice.say.word("town.phase", state.phase, {{"total", state.total()}});
    return lines + voice.say("town.named", {{"who", voice.name(state.turn)}, {"words", doing}});
}

std::string Story::choice(const Voice& voice, const State&, const Action& action) {
    const text::Catalogue& say = voice.say;
    const auto offer = [&](auto ware, const std::string& does) {
        return say("town.offer", {{"label", label(voice, action)}, {"n", cost_of(ware)}, {"does", does}});
    };
    if (const auto* buy = std::get_if<Buy>(&action)) {
        return offer(buy->card,
                     say("town.on_a_roll", {{"totals", totals_of(buy->card)}, {"does", gist(say, buy->card)}}));
    }
    if (const auto* build = std::get_if<Build>(&action)) return offer(build->landmark, gist(say, build->landmark));
    return label(voice, action);
}

std::string Story::progress(const Voice& voice, const State& state) {
    int most = 0;
    for (const Player& player : state.players) most = std::max<int>(most, player.landmarks.size());
    return voice.say("town.progress", {{"built", most}, {"all", landmarks_in(state.deck).size()}});
}

std::string Story::ending(const Voice& voice, const State& state) {
    return voice.say("town.ending", {{"n", landmarks_in(state.deck).size()}});
}

std::string Story::standing(const Voice& voice, const State& state, Seat seat) {
    const Player& player = state.players[seat];
    return voice.say(
        "town.standing",
        {{"built", player.landmarks.size()}, {"all", landmarks_in(state.deck).size()}, {"n", player.coins}});
}

/// Landmarks, and then coins.
std::int64_t Story::merit(const State& state, Seat seat) {
    const Player& player = state.players[seat];
    return static_cast<std::int64_t>(player.landmarks.size()) * INT32_MAX + player.coins.count();
}

const text::Storyteller& storyteller() {
    static const text::StorytellerOf<Town, Story> instance;
    return instance;
}

}  // namespace hanpan::town
