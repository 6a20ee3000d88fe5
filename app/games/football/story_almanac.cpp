#include "app/games/football/story_almanac.hpp"

#include "app/games/football/forecast.hpp"
#include "app/games/football/story.hpp"
#include "app/text/almanac_of.hpp"
#include "app/text/grammar.hpp"
#include "engine/football/football.hpp"

namespace hanpan::football {
namespace {

using text::Catalogue;
using text::Voice;

/// A line for each card that it may meet.
std::string match_ups(const Catalogue& say, Card card, Yards to_gain, bool has_odds) {
    const bool is_defense = defense_cards.contains(card);
    if (!is_defense && !plays.contains(card)) return {};
    std::string lines;
    for (const Card rival : is_defense ? plays : defense_cards) {
        const auto values = is_defense ? figures_of(rival, card, to_gain) : figures_of(card, rival, to_gain);
        std::vector<std::string> parts;
        for (int row = 0; row < figures_shown(has_odds); ++row) {
            if (values[row] == never) continue;
            parts.push_back(say.word("football.page", figures[row], {{"yards", to_gain}}) + ' ' + values[row]);
        }
        lines +=
            '\n' + say("football.almanac.against", {{"card", card_name(say, rival)}, {"list", text::listed(parts)}});
    }
    return lines;
}

struct Pages {
    static std::string goal(const Catalogue& say, const State&) { return say("football.aim.brief"); }

    static std::string details(const Voice& voice, const State& view, std::optional<Seat>) {
        const Catalogue& say = voice.say;
        std::string lines = say("football.almanac.timeouts", {{"first", voice.name(Seat{0})},
                                                              {"first_n", view.timeouts[Seat{0}]},
                                                              {"second", voice.name(Seat{1})},
                                                              {"second_n", view.timeouts[Seat{1}]}});
        if (view.phase == Phase::play) {
            lines += '\n' + say("football.almanac.downs", {{"who", voice.name(view.offense)},
                                                           {"tries", last_down - view.down + 1},
                                                           {"yards", view.to_gain()},
                                                           {"goal", view.to_goal()}});
            lines += '\n' + say(view.huddle > Seconds{} ? "football.almanac.running" : "football.almanac.stopped",
                                {{"n", view.huddle}});
        }
        for (const Seat seat : every_seat(2)) {
            if (view.picked[seat]) lines += '\n' + say("football.almanac.picked", {{"who", voice.name(seat)}});
        }
        return lines;
    }

    static std::vector<text::Article> articles(const Voice& voice, const State& view, bool has_coach) {
        std::vector<text::Article> articles;
        for (const Card card : every<Card>) {
            const std::string about = voice.say.word("football.about", card);
            articles.push_back(
                {card_name(voice.say, card), about, about + match_ups(voice.say, card, view.to_gain(), has_coach)});
        }
        return articles;
    }

    static std::vector<Action> moves(const State& view, Seat seat) {
        std::vector<Action> moves;
        Football::candidates(view, seat, moves);
        return moves;
    }

    static text::Tip tip(const Voice& voice, const State& view, Seat seat) {
        const Forecast forecast(view, seat);
        std::string lines = voice.say("football.almanac.odds");
        for (const Card card : cards_for(view, seat)) {
            lines += "\n  " + card_name(voice.say, card) + ": " + forecast.summary(voice.say, card);
        }
        return {.words = lines};
    }
};

}  // namespace

const text::Almanac& almanac() {
    static const text::AlmanacOf<Football, Story, Pages> instance;
    return instance;
}

}  // namespace hanpan::football
