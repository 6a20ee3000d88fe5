#include "app/cli/answers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "app/text/chapter.hpp"
#include "app/text/grammar.hpp"
#include "app/text/party_talk.hpp"
#include "app/text/table_talk.hpp"
#include "engine/core/keyword.hpp"
#include "engine/games.hpp"
#include "net/table_options.hpp"

namespace hanpan::cli::answers {
namespace {

void add_line(std::string& lines, const std::string& line) {
    if (!line.empty()) lines.append(lines.empty() ? "" : "\n").append(line);
}

bool is_asked(const TableFacts& table) {
    return table.snapshot && !table.snapshot->offers.empty();
}

std::string describe(const text::Catalogue& say, const net::Occupant& occupant, const text::Name& name,
                     net::TablePhase phase) {
    switch (occupant.kind) {
    case net::SeatKind::open: return say("terminal.seat.open");
    case net::SeatKind::bot: return say("terminal.seat.bot", {{"who", name.text}});
    case net::SeatKind::human: break;
    }
    if (!occupant.online && phase == net::TablePhase::over) return say("terminal.seat.gone", {{"who", name.text}});
    if (occupant.stand_in) return say("terminal.seat.stand_in", {{"who", name.text}});
    if (occupant.online && occupant.is_learning) return say("terminal.seat.learning", {{"who", name.text}});
    return occupant.online ? name.text : say("terminal.seat.offline", {{"who", name.text}});
}

/// Whatever the letter case and the spaces.
std::string searchable(std::string_view name) {
    std::string letters = tidy_keyword(name);
    std::erase(letters, ' ');
    return letters;
}

Options chosen_from(Options options, const json::Value& chosen) {
    options.set_all(chosen);
    return options;
}

std::array<Options, 2> all_options(const TableFacts& table, const net::Roster& roster) {
    return {chosen_from(table.rules->usual_options(), roster.options),
            chosen_from(net::TableOptions(), roster.table_options)};
}

/// Empty for one that does nothing in this game.
std::string option_line(const TableFacts& table, const Options& options, const Option& option) {
    const text::Catalogue& say = table.style.catalogue();
    if (table.rules->is_real_time() && option.key == net::turn_timer().key) return {};
    const std::string values = option.kind == Option::Kind::number ? fmt::format("{}..{}", option.least, option.most)
                                                                   : fmt::format("{}", fmt::join(option.words, "|"));
    return fmt::format("{}: {} ({}={})", text::option_name(say, table.game(), option),
                       text::option_value(say, table.game(), option, options.number(option.key)), option.key, values);
}

/// Something to read the cards from while there is no match.
json::Value sample_opening(const TableFacts& table) {
    const Options options = chosen_from(table.rules->usual_options(), table.roster.options);
    SeededDice dice(0);
    std::string view;
    json::Writer out(view);
    table.rules->start(table.rules->info().most_seats, options, dice)->write_view(out, std::nullopt);
    return json::Value::parse(view);
}

}  // namespace

std::string people(const TableFacts& table) {
    const text::Voice voice = table.voice();
    const net::Roster& roster = table.roster;
    std::vector<std::string> seats;
    seats.reserve(roster.seats.size());
    for (const net::Occupant& occupant : roster.seats) {
        seats.push_back(describe(voice.say, occupant, voice.name(Seat(static_cast<int>(seats.size()))), roster.phase));
    }
    std::string lines = voice.say("terminal.roster", {{"seats", text::listed(seats)}});
    if (!roster.waiting.empty()) {
        add_line(lines, voice.say("terminal.line", {{"names", text::listed(text::names_among(roster.waiting))}}));
    }
    return lines;
}

std::string tally(const TableFacts& table) {
    const text::Catalogue& say = table.style.catalogue();
    if (table.roster.tally.empty()) return say("tally.empty");
    std::string lines = say("tally") + ":";
    for (const net::Score& score : table.roster.tally) add_line(lines, "  " + text::tally_row(say, score));
    return lines;
}

std::string games(const TableFacts& table) {
    const text::Catalogue& say = table.style.catalogue();
    std::string lines;
    for (const Rules* game : all_games()) {
        const GameInfo& info = game->info();
        add_line(lines, fmt::format("/game {}: {}, {}. {}", info.id, say.word(info.id, "name"),
                                    text::player_range(say, info), say.word(info.id, "pitch")));
    }
    return lines;
}

std::string options(const TableFacts& table) {
    std::string lines = table.style.catalogue()("lobby.options") + ":";
    for (const Options& options : all_options(table, table.roster)) {
        for (const Option& option : options.offered()) {
            if (const std::string line = option_line(table, options, option); !line.empty())
                add_line(lines, "  " + line);
        }
    }
    return lines;
}

std::string options_since(const TableFacts& table, const net::Roster& before) {
    const auto then = all_options(table, before);
    const auto now = all_options(table, table.roster);
    std::string lines;
    for (std::size_t i = 0; i < now.size(); ++i) {
        for (const Option& option : now[i].offered()) {
            if (now[i].number(option.key) != then[i].number(option.key))
                add_line(lines, option_line(table, now[i], option));
        }
    }
    return lines;
}

std::string rules(const TableFacts& table) {
    std::string lines;
    for (const text::Chapter& chapter : text::rules_of(table.game(), table.style.catalogue())) {
        add_line(lines, fmt::format("\n{}\n{}", chapter.title, chapter.body));
    }
    if (text::almanac_of(table.game())) add_line(lines, '\n' + table.style.catalogue()("terminal.help.about"));
    return lines;
}

std::string what_next(const TableFacts& table, bool awaits_enter) {
    const text::Catalogue& say = table.style.catalogue();
    const net::Roster& roster = table.roster;
    if (roster.phase == net::TablePhase::playing) return {};
    const bool is_over = roster.phase == net::TablePhase::over;
    const std::vector<std::string> unready = text::deciders(roster, table.welcome, false);
    std::string lines = unready.empty() ? "" : say("terminal.awaited", {{"names", text::listed(unready)}});
    if (awaits_enter) {
        const bool has_room = std::ranges::count(roster.seats, net::SeatKind::open, &net::Occupant::kind) > 0;
        if (table.welcome.is_owner) add_line(lines, say(has_room ? "terminal.owner_may_fill" : "terminal.owner_may"));
        add_line(lines, say(is_over ? "terminal.enter_for_rematch" : "terminal.enter_when_ready"));
        return lines;
    }
    const bool is_up_to_host = unready.empty() ? !roster.record.starts_by_itself : unready == std::vector{roster.host};
    if (!is_over && is_up_to_host && !table.welcome.is_owner) {
        return say("lobby.waiting_for_start", {{"who", text::Name{roster.host}}});
    }
    return lines;
}

std::string position(const TableFacts& table) {
    const text::Voice voice = table.voice();
    if (!table.snapshot) return voice.say("terminal.no_match");
    std::string lines = table.storyteller().situation(voice, table.snapshot->view);
    if (const text::Almanac* almanac = text::almanac_of(table.game())) {
        add_line(lines, almanac->details(voice, table.snapshot->view, table.seat()));
    }
    if (!is_asked(table)) add_line(lines, awaited(table, true));
    return lines;
}

std::string awaited(const TableFacts& table, bool counts_bots) {
    if (!table.snapshot || table.rules->is_real_time()) return {};
    const text::Voice voice = table.voice();
    const std::unique_ptr<Match> match = table.rules->restore(table.snapshot->view);
    std::string lines;
    for (const Seat seat : every_seat(std::min<int>(match->seats(), table.roster.seats.size()))) {
        const bool counts = counts_bots || table.roster.seats[seat.index()].kind == net::SeatKind::human;
        if (counts && seat != table.seat() && match->by_turns()->is_asked(seat)) {
            add_line(lines, voice.say("terminal.waiting_for", {{"who", voice.name(seat)}}));
        }
    }
    return lines;
}

std::string articles(const TableFacts& table, std::string_view wanted) {
    const text::Voice voice = table.voice();
    const text::Almanac* almanac = text::almanac_of(table.game());
    if (!almanac) return voice.say("terminal.no_match");
    const json::Value view = table.snapshot ? table.snapshot->view : sample_opening(table);
    const std::vector<text::Article> all = almanac->articles(voice, view, text::has_coach(table.roster));
    std::string lines;
    if (wanted.empty()) {
        for (const text::Article& article : all) {
            if (!article.brief.empty()) add_line(lines, article.name + ": " + article.brief);
        }
        return lines + '\n' + voice.say("terminal.about_more");
    }

    const std::string key = searchable(wanted);
    const auto exact = std::ranges::find(all, key, [](const text::Article& one) { return searchable(one.name); });
    if (exact != all.end()) return exact->name + ": " + exact->whole;
    for (const text::Article& article : all) {
        const std::string whole = article.name + ": " + article.whole;
        const bool is_told = lines.find(whole) != std::string::npos;
        if (!is_told && searchable(article.name).find(key) != std::string::npos) add_line(lines, whole);
    }
    return lines.empty() ? voice.say("terminal.no_article", {{"name", wanted}}) : lines;
}

std::string obstacles(const TableFacts& table) {
    const text::Voice voice = table.voice();
    const text::Almanac* almanac = text::almanac_of(table.game());
    if (!is_asked(table) || !almanac) return voice.say("terminal.not_asked");
    std::vector<text::Obstacle> left = almanac->obstacles(voice, table.snapshot->view, table.snapshot->offers[0].seat);
    std::string lines;
    while (!left.empty()) {
        const std::string_view code = left.front().code;
        add_line(lines, text::explain(voice.say, table.game(), code));
        for (const text::Obstacle& obstacle : left) {
            if (obstacle.code == code) add_line(lines, "  " + obstacle.move);
        }
        std::erase_if(left, [&](const text::Obstacle& told) { return told.code == code; });
    }
    return lines.empty() ? voice.say("terminal.no_obstacle") : lines;
}

std::string chances(const TableFacts& table) {
    const text::Voice voice = table.voice();
    if (!table.snapshot) return voice.say("terminal.no_match");
    const std::optional<Chances> chances = table.rules->restore(table.snapshot->view)->chances();
    if (!text::has_coach(table.roster) || !chances) return voice.say("terminal.no_coach");
    std::vector<std::string> shares;
    for (const Seat seat : chances->seats())
        shares.push_back(voice.name(seat).text + " " + text::percent((*chances)[seat]));
    return voice.say("coach.chance") + ": " + text::listed(shares);
}

bool has_coach(const TableFacts& table) {
    return text::has_coach(table.roster) && text::almanac_of(table.game()) != nullptr;
}

text::Tip tip(const TableFacts& table) {
    const text::Voice voice = table.voice();
    if (!has_coach(table)) return {.words = voice.say("terminal.no_coach")};
    if (!is_asked(table)) return {.words = voice.say("coach.hint.not_now")};
    return text::almanac_of(table.game())->tip(voice, table.snapshot->view, table.snapshot->offers[0].seat);
}

}  // namespace hanpan::cli::answers
