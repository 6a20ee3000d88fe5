#include "app/games/football/story.hpp"

#include "app/text/grammar.hpp"
#include "app/text/storyteller_of.hpp"
#include "engine/football/football.hpp"

namespace hanpan::football {

using text::Catalogue;
using text::Voice;

std::string card_name(const Catalogue& say, Card card) {
    return say.word("football.card", card);
}

std::string family_name(const Catalogue& say, Card card) {
    if (defense_cards.contains(card)) return say.word("football.stops", card);
    return say.word("football.family", playbook().families[card]);
}

std::string down_and_distance(const Catalogue& say, const State& view) {
    if (view.phase != Phase::play) return say.word("football.phase", view.phase);
    return say(view.is_goal_to_go() ? "football.down.goal" : "football.down",
               {{"down", view.down}, {"to_go", view.to_go}});
}

std::string game_time(const Catalogue& say, const State& view) {
    return say(view.quarter == overtime ? "football.time.overtime" : "football.time",
               {{"quarter", view.quarter}, {"clock", text::minutes_and_seconds(view.clock.count())}});
}

std::string spot_name(const Voice& voice, Seat seat, Yards spot) {
    const Yards other_way = from_other_end(spot);
    if (spot == other_way) return voice.say("football.spot.midfield");
    return voice.say("football.spot", {{"who", voice.name(spot < other_way ? seat : rival_of(seat))},
                                       {"yards", std::min(spot, other_way)}});
}

std::string Story::situation(const Voice& voice, const State& view) {
    return voice.say("football.situation", {{"first", voice.name(Seat{0})},
                                            {"first_score", view.score[Seat{0}]},
                                            {"second", voice.name(Seat{1})},
                                            {"second_score", view.score[Seat{1}]},
                                            {"time", game_time(voice.say, view)},
                                            {"who", voice.name(view.offense)},
                                            {"down", down_and_distance(voice.say, view)},
                                            {"spot", spot_name(voice, view.offense, view.ball)}});
}

std::string Story::choice(const Voice& voice, const State& view, const Action& action) {
    const auto* call = std::get_if<Call>(&action);
    if (call == nullptr) return voice.say("football.timeout");
    if (call->card == Card::field_goal) {
        return voice.say("football.choice.field_goal", {{"yards", field_goal_length(view.ball)}});
    }
    // A run or a pass is told by its kind, which would say too little of any other card.
    const char* key = plays.contains(call->card)           ? "football.choice"
                      : defense_cards.contains(call->card) ? "football.choice.defense"
                                                           : "football.choice.other";
    return voice.say(key, {{"card", card_name(voice.say, call->card)},
                           {"family", family_name(voice.say, call->card)},
                           {"about", voice.say.word("football.about", call->card)}});
}

std::string Story::progress(const Voice& voice, const State& view) {
    return voice.say(
        "football.progress",
        {{"time", game_time(voice.say, view)}, {"first", view.score[Seat{0}]}, {"second", view.score[Seat{1}]}});
}

std::string Story::ending(const Voice& voice, const State& view) {
    const auto [low, high] = std::ranges::minmax(view.score);
    return voice.say(view.quarter == overtime ? "football.ending.overtime" : "football.ending",
                     {{"high", high}, {"low", low}});
}

std::string Story::standing(const Voice& voice, const State& view, Seat seat) {
    return voice.say("football.standing", {{"n", view.score[seat]}});
}

const text::Storyteller& storyteller() {
    static const text::StorytellerOf<Football, Story> instance;
    return instance;
}

}  // namespace hanpan::football
