#include "app/text/table_talk.hpp"

#include "net/player_text.hpp"
#include "net/save/saved_game.hpp"
#include "platform/platform.hpp"

namespace hanpan::text {
namespace {

std::string option_key(const Catalogue& say, std::string_view game, const Option& option) {
    const std::string shared = "option." + std::string(option.key);
    return say.has(shared) ? shared : std::string(game) + "." + shared;
}

bool is_on(const json::Value& options, std::string_view key) {
    return options.is_object() && options[key].is_boolean() && options[key].boolean();
}

}  // namespace

std::string usual_name(const Catalogue& say) {
    const std::string name = net::clean_name(platform::login_name());
    return name.empty() ? say("player.unnamed") : name;
}

std::vector<std::string> seat_names(const Catalogue& say, const net::Roster& roster) {
    std::vector<std::string> names;
    for (const net::Occupant& occupant : roster.seats) {
        const std::string bot_key = "bot.name." + occupant.name;
        const bool is_known_bot = occupant.kind == net::SeatKind::bot && say.has(bot_key);
        names.push_back(is_known_bot ? say(bot_key) : occupant.name);
    }
    return names;
}

bool is_played_by_bot(const net::Occupant& occupant) {
    return occupant.kind == net::SeatKind::bot || occupant.is_steered_by_bot;
}

std::string name_with_kind(const Voice& voice, const net::Roster& roster, Seat seat) {
    const bool is_bot = seat.index() < std::ssize(roster.seats) && is_played_by_bot(roster.seats[seat.index()]);
    return is_bot ? voice.say("table.bot", {{"who", voice.name(seat)}}) : voice.name(seat).text;
}

std::string verdict(const Voice& voice, std::string_view game, const Outcome& outcome) {
    const Seats& winners = outcome.winners;
    if (winners.empty()) {
        const std::string own = std::string(game) + ".no_winner";
        return voice.say(voice.say.has(own) ? own : "verdict.draw");
    }
    const Name last = voice.name(winners[winners.size() - 1]);
    if (winners.size() == 1) return voice.say("verdict.winner", {{"who", last}});
    Name others = voice.name(winners[0]);
    for (std::size_t i = 1; i + 1 < winners.size(); ++i) others.text += ", " + voice.name(winners[i]).text;
    return voice.say("verdict.winners", {{"others", others}, {"last", last}});
}

bool has_coach(const net::Roster& roster) {
    return is_on(roster.options, "coach");
}

bool has_teams(const net::Roster& roster) {
    return is_on(roster.options, "teams");
}

std::string player_range(const Catalogue& say, const GameInfo& game) {
    return say(game.fewest_seats == game.most_seats ? "party.players" : "party.players_range",
               {{"fewest", game.fewest_seats}, {"most", game.most_seats}});
}

std::string option_name(const Catalogue& say, std::string_view game, const Option& option) {
    return say(option_key(say, game, option));
}

std::string option_help(const Catalogue& say, std::string_view game, const Option& option) {
    return say.word(option_key(say, game, option), "about");
}

std::string option_value(const Catalogue& say, std::string_view game, const Option& option, int value) {
    const std::string key = option_key(say, game, option);
    if (option.kind == Option::Kind::number) return say.word(key, "value", {{"n", value}});
    return say.word(option.kind == Option::Kind::toggle ? "option" : key, option.spell(value));
}

std::string explain(const Catalogue& say, std::string_view game, std::string_view code) {
    const std::string general = "error." + std::string(code);
    const std::string own = std::string(game) + "." + general;
    if (say.has(own)) return say(own);
    return say(say.has(general) ? general : "unknown_error");
}

std::string explain(const Catalogue& say, const net::BadSave& refusal) {
    return refusal.line > 0 ? say("save.damaged_at", {{"n", refusal.line}}) : say.word("save", refusal.reason);
}

}  // namespace hanpan::text
