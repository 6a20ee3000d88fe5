#include "app/cli/orders.hpp"

#include <algorithm>

#include "app/cli/answers.hpp"
#include "app/cli/output.hpp"
#include "app/cli/own_name.hpp"
#include "app/cli/typed_number.hpp"
#include "app/cli/way_back.hpp"
#include "app/text/grammar.hpp"
#include "app/text/keyboard.hpp"
#include "app/text/party_talk.hpp"
#include "app/text/unicode.hpp"
#include "engine/core/keyword.hpp"
#include "engine/games.hpp"
#include "net/player_text.hpp"

namespace hanpan::cli {
namespace {

enum class Verb : std::uint8_t {
    // clang-format off
    look, rules, about, why, hint, chance, say, react, who, tally, play, watch, name,
    game, option, bots, start, end, alone, stay, quit, help,
    // clang-format on
};
constexpr auto names_of(Verb) {
    return names("look", "rules", "about", "why", "hint", "chance", "say", "react", "who", "tally", "play", "watch",
                 "name", "game", "option", "bots", "start", "end", "alone", "stay", "quit", "help");
}

/// Whether the word is in the list "shorthand.NAME" of either language, which has spaces between its words.
bool is_shorthand_for(std::string_view name, std::string_view word) {
    const std::string key = "shorthand." + std::string(name);
    for (const text::Language language : every<text::Language>) {
        const text::Catalogue& say = text::Catalogue::of(language);
        if (say.has(key) && (' ' + say(key) + ' ').find(' ' + tidy_keyword(word) + ' ') != std::string::npos)
            return true;
    }
    return false;
}

std::optional<Verb> verb_named(std::string_view word) {
    for (const Verb verb : every<Verb>) {
        if (is_shorthand_for(name_of(verb), word)) return verb;
    }
    // As it was meant, if the keyboard was in Hangul mode.
    return named<Verb>(tidy_keyword(text::encode(text::as_latin_keys(text::decode(word)))));
}

struct Reading {
    std::optional<Verb> verb;
    std::string_view rest;
};

Reading read_order(std::string_view line) {
    const std::size_t verb_end = std::min(line.find_first_of(" \t"), line.size());
    return {verb_named(line.substr(0, verb_end)),
            line.substr(std::min(line.find_first_not_of(" \t", verb_end), line.size()))};
}

/// One order, with whatever followed its verb.
struct Order : Orders {
    std::string_view rest;
    const text::Catalogue& say = table.style.catalogue();

    void note(std::string_view words) const { print_note(table.style, words); }
    void explain(Verb verb) const { note(say.word("terminal.help", verb)); }

    void help() const {
        std::string lines = say("terminal.help");
        for (const Verb verb : every<Verb>) lines += '\n' + say.word("terminal.help", verb);
        answer(lines);
    }

    void look() const {
        note(table.snapshot ? answers::position(table) : answers::people(table) + '\n' + answers::options(table));
        if (const std::string next = answers::what_next(table, awaits_enter); !next.empty()) note(next);
        if (asker) asker->ask_again();
    }

    void answer(std::string_view words) const {
        note(words);
        if (asker) asker->prompt_again();
        if (awaits_enter) note(answers::what_next(table, awaits_enter));
    }

    void hint() const {
        const text::Tip tip = answers::tip(table);
        note(tip.words);
        if (asker) answers::has_coach(table) ? asker->follow_coach(tip.action) : asker->prompt_again();
    }

    void chat() const {
        if (rest.empty()) return explain(Verb::say);
        if (net::is_longer_than(rest, net::longest_chat))
            return note(say("terminal.chat.too_long", {{"n", net::longest_chat}}));
        session.chat(rest);
    }

    void react() const {
        std::vector<std::string> offered;
        for (const net::Reaction reaction : every<net::Reaction>) {
            const std::string word = say.word("reaction", reaction);
            const int number = static_cast<int>(reaction) + 1;
            const std::string typed = tidy_keyword(rest);
            if (read_number<int>(rest) == number || typed == name_of(reaction) || typed == tidy_keyword(word)) {
                return session.react(reaction);
            }
            offered.push_back("/react " + std::to_string(number) + " (" + word + ")");
        }
        answer(say("terminal.reactions", {{"list", text::listed(offered)}}));
    }

    void who() const {
        std::string lines = answers::people(table) + '\n' + say("terminal.host", {{"who", table.roster.host}});
        if (const auto watchers = text::onlookers(table.roster); !watchers.empty()) {
            lines += '\n' + say("lobby.watching", {{"names", text::listed(watchers)}});
        }
        answer(lines + '\n' + say("table.code", {{"code", table.welcome.room}}));
    }

    bool is_in_party() const {
        return table.seat() || std::ranges::count(table.roster.waiting, table.welcome.name, &net::Person::computer) > 0;
    }

    /// Whoever asks for a place in the next game means to be there for it.
    void line_up() const {
        if (is_in_party()) return note(say("terminal.in_party"));
        control.stays = true;
        session.line_up();
    }

    void rename() const {
        if (net::clean_name(rest).empty() || net::is_longer_than(rest, net::longest_name)) return explain(Verb::name);
        const std::string name = net::clean_name(rest);
        const bool is_kept = keep_own_name(say, name);
        const bool is_in_lobby = table.roster.phase == net::TablePhase::lobby;
        if (is_in_lobby || !is_kept) session.rename(table.welcome.name, name);
        if (is_kept) note(say(is_in_lobby ? "terminal.name.kept" : "terminal.name.next_time", {{"name", name}}));
        if (asker) asker->prompt_again();
    }

    void pick_game() const {
        for (const Rules* game : all_games()) {
            const std::string_view id = game->info().id;
            if (game == find_game(rest) || rest == say.word(id, "name")) return session.set_game(id);
        }
        answer(answers::games(table));
    }

    void set_option() const {
        const std::size_t equals = rest.find('=');
        if (equals == std::string_view::npos) return answer(answers::options(table));
        session.set_option(rest.substr(0, equals), rest.substr(equals + 1));
    }

    void fill_with_bots() const {
        const std::optional<Level> level = rest.empty() ? Level::normal : named<Level>(tidy_keyword(rest));
        const std::vector<net::Occupant>& seats = table.roster.seats;
        if (!level || std::ranges::count(seats, net::SeatKind::open, &net::Occupant::kind) == 0)
            return explain(Verb::bots);
        for (const Seat seat : every_seat(static_cast<int>(seats.size()))) {
            if (seats[seat.index()].kind == net::SeatKind::open) session.set_bot(seat, level);
        }
    }

    void take_leave() const {
        if (!table.seat() || table.roster.phase != net::TablePhase::playing || table.rules->is_real_time()) return;
        const auto tell = [&](const char* key, const std::string& command) {
            print_command(table.style, say(key, {{"command", command}}));
        };
        const bool is_guest = !session.is_host();
        if (is_guest) tell("terminal.way_back_to_seat", way_back(table, session.invitation()));
        if (const std::string resuming = way_back_to_seat(table, control.stays); !resuming.empty()) {
            tell(is_guest ? "terminal.way_back_by_resuming" : "terminal.way_back_to_seat", resuming);
        } else if (!is_guest) {
            note(say("terminal.how_to_return"));
        }
    }

    void carry_out(Verb verb) const {
        switch (verb) {
        case Verb::look: return look();
        case Verb::rules: return answer(answers::rules(table));
        case Verb::about: return answer(answers::articles(table, rest));
        case Verb::why: return answer(answers::obstacles(table));
        case Verb::hint: return hint();
        case Verb::chance: return answer(answers::chances(table));
        case Verb::say: return chat();
        case Verb::react: return react();
        case Verb::who: return who();
        case Verb::tally: return answer(answers::tally(table));
        case Verb::play: return line_up();
        case Verb::watch:
            return is_in_party() ? session.sit_out(table.welcome.name) : note(say("terminal.not_in_party"));
        case Verb::name: return rename();
        case Verb::game: return pick_game();
        case Verb::option: return set_option();
        case Verb::bots: return fill_with_bots();
        case Verb::start: return session.start();
        case Verb::end: return session.finish();
        case Verb::alone: return session.standing() == net::Standing::cut_off ? session.go_on_alone() : explain(verb);
        case Verb::stay: control.stays = true; return answer(say("terminal.staying"));
        case Verb::help: return help();
        case Verb::quit: return take_leave();
        }
    }
};

}  // namespace

bool is_order(std::string_view line) {
    return read_order(line).verb.has_value();
}

bool is_bare_order(std::string_view line) {
    const auto [verb, rest] = read_order(line);
    if (!verb || verb == Verb::end) return false;
    // These only list their choices if the rest is none of them.
    return rest.empty() || verb == Verb::about || verb == Verb::game || verb == Verb::option || verb == Verb::bots;
}

bool says_ready(std::string_view line) {
    return line.empty() || is_shorthand_for("ready", line);
}

bool Orders::obey(std::string_view line) const {
    const auto [verb, rest] = read_order(line);
    const Order order{*this, rest};
    verb ? order.carry_out(*verb) : order.answer(order.say("terminal.no_such_order"));
    return verb != Verb::quit;
}

}  // namespace hanpan::cli
