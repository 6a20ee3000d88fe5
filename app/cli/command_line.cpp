#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "app/cli/commands.hpp"
#include "app/cli/flags.hpp"
#include "app/cli/output.hpp"
#include "app/cli/own_name.hpp"
#include "app/cli/password.hpp"
#include "app/cli/serve_flags.hpp"
#include "app/cli/usage.hpp"
#include "app/folders.hpp"
#include "app/text/grammar.hpp"
#include "engine/core/keyword.hpp"
#include "engine/games.hpp"
#include "net/player_text.hpp"
#include "platform/platform.hpp"

namespace hanpan::cli {
namespace {

using Flags = std::vector<Flag>;
using enum Flag::Use;

constexpr int an_hour_in_seconds = 3600;

Flags operator+(Flags flags, const Flags& more) {
    flags.insert(flags.end(), more.begin(), more.end());
    return flags;
}

template <Named E>
std::string list_names() {
    return fmt::format("{}", fmt::join(all_names<E>, ", "));
}

template <Named E>
E read_name(std::string_view flag, std::string_view typed) {
    if (const auto value = named<E>(tidy_keyword(typed))) return *value;
    throw BadSetup(fmt::format("{} takes one of {}, not \"{}\"", flag, list_names<E>(), typed));
}

template <Named E>
std::optional<E> read_name(const Given& given, std::string_view flag) {
    return given.has(flag) ? std::optional(read_name<E>(flag, given.text(flag))) : std::nullopt;
}

Flags style_flags() {
    return {language_flag(), {"--json"}};
}

Style read_style(const Given& given) {
    return {given.has("--json"), read_name<text::Language>(given, "--lang").value_or(text::system_language())};
}

Flags game_flags(Flag::Use use = required) {
    std::vector<std::string> games;
    for (const Rules* game : all_games()) games.emplace_back(game->info().id);
    return {{"--game", "GAME", use, text::listed(games)}, {"--option", "KEY=VALUE", repeated}};
}

Options read_options(const Given& given, const Rules& rules) {
    Options options = rules.usual_options();
    for (const std::string& option : given.all("--option")) options.set(option);
    return options;
}

Flags listen_flags() {
    return {{"--port", "P", optional, std::to_string(net::usual_port)}, {"--bind", "ADDRESS"}};
}

net::Listen read_listen(const Given& given) {
    return {.bind = given.text("--bind"), .port = given.number("--port", net::usual_port)};
}

Flags player_flags() {
    return {{"--name", "NAME"},
            {"--bot", "LEVEL", optional, list_names<Level>()},
            {"--pace", "MS"},
            {"--alone"},
            {"--stay"}};
}

std::string read_player_name(const Given& given) {
    if (!given.has("--name")) return own_name(read_style(given).catalogue());
    const std::string typed = given.text("--name");
    std::string name = net::clean_name(typed);
    if (name.empty() || net::has_control_characters(typed) || net::is_longer_than(typed, net::longest_name)) {
        throw BadSetup(fmt::format("--name takes 1 to {} characters, and no control characters", net::longest_name));
    }
    return name;
}

Control read_control(const Given& given) {
    return {.bot = read_name<Level>(given, "--bot"),
            .pace = std::chrono::milliseconds(given.number("--pace", 0, 0, an_hour_in_seconds * 1000)),
            .goes_on_alone = given.has("--alone"),
            .stays = given.has("--stay")};
}

Flags seat_flags() {
    return {{"--seats", "N"}, {"--bots", "N"}, {"--level", "LEVEL", optional, list_names<Level>()}};
}

Flags host_flags() {
    const Flags resume{{"--resume", "FILE"}};
    return game_flags(Flag::Use::optional) + seat_flags() + resume + player_flags() + listen_flags();
}

Command read_resume(const Given& given) {
    for (const std::string_view flag : {"--game", "--option", "--seats", "--bots", "--level"}) {
        if (given.has(flag)) throw BadSetup(fmt::format("--resume takes no {}: the saved game has its own", flag));
    }
    return Resume{platform::path_of(given.text("--resume")), read_listen(given), read_control(given),
                  given.has("--pace")};
}

net::TablePlan read_plan(const Given& given) {
    const Rules& rules = game_named(given.text("--game"));
    net::TablePlan chosen{.options = rules.usual_options()};
    for (const std::string& option : given.all("--option")) chosen.set_option(option);
    const Options& options = chosen.options;
    const int seats = given.number("--seats", rules.info().usual_seats, 1, max_seats);
    rules.check(seats, options);
    const int bots = given.number("--bots", 0, 0, seats - 1);

    std::vector<net::SeatPlan> places(seats - bots);
    places.front() = {.kind = net::SeatKind::human, .name = read_player_name(given)};
    places.resize(seats,
                  {.kind = net::SeatKind::bot, .level = read_name<Level>(given, "--level").value_or(Level::normal)});
    return {.game = std::string(rules.info().id),
            .options = options,
            .seats = places,
            .pace = read_control(given).pace,
            .starts_by_itself = true,
            .listen = read_listen(given),
            .archive = storage::data_folder(),
            .table_options = chosen.table_options};
}

Command read_host(const Given& given) {
    if (given.has("--resume")) return read_resume(given);
    if (!given.has("--game")) throw BadSetup("--game is required, as in --game town, or else --resume");
    return Host{read_plan(given), read_control(given)};
}

Flags open_flags() {
    const Flags server{{"server", "INVITATION|ADDRESS", required}};
    return server + game_flags() + seat_flags() + player_flags() + Flags{password_flag()};
}

Command read_open(const Given& given) {
    const net::TablePlan plan = read_plan(given);
    return Join{.visit = {.where = given.text("server"),
                          .name = plan.seats.front().name,
                          .archive = storage::data_folder(),
                          .open = plan,
                          .password = read_password(given)},
                .control = read_control(given)};
}

Flags join_flags() {
    const Flags table{{"table", "ADDRESS|CODE|INVITATION", required}, {"--room", "CODE"}, {"--watch"}};
    return table + player_flags();
}

Command read_join(const Given& given) {
    if (given.has("--watch") && given.has("--bot")) throw BadSetup("--watch takes no seat, so --bot has none to play");
    return Join{.visit = {.where = given.text("table"),
                          .room = given.text("--room"),
                          .name = read_player_name(given),
                          .watch = given.has("--watch"),
                          .archive = storage::data_folder()},
                .control = read_control(given)};
}

Flags replay_flags() {
    return {{"file", "FILE", required}};
}

Command read_replay(const Given& given) {
    return Replay{platform::path_of(given.text("file"))};
}

Flags find_flags() {
    return {{"--seconds", "S"}};
}

Command read_find(const Given& given) {
    const double seconds = given.number("--seconds", 2.0, 0.1, an_hour_in_seconds);
    return Find{std::chrono::milliseconds(std::lround(seconds * 1000))};
}

Flags sim_flags() {
    const Flags games{{"--players", "LEVEL,LEVEL", required, list_names<Level>()},
                      {"--games", "N"},
                      {"--seed", "S"},
                      {"--rotate"},
                      {"--calibration"},
                      {"--trace"}};
    return game_flags() + games;
}

std::vector<Level> read_players(std::string_view list) {
    std::vector<Level> players;
    for (std::size_t start = 0; start <= list.size();) {
        const std::string_view level = list.substr(start, list.find(',', start) - start);
        players.push_back(read_name<Level>("--players", level));
        start += level.size() + 1;
    }
    return players;
}

Command read_sim(const Given& given) {
    const Rules& rules = game_named(given.text("--game"));
    Sim sim{.rules = &rules,
            .options = read_options(given, rules),
            .players = read_players(given.text("--players")),
            .games = given.number("--games", 1, 1, 1'000'000'000),
            .seed = given.number<std::uint64_t>("--seed", 0),
            .trace = given.has("--trace"),
            .rotates = given.has("--rotate"),
            .calibrates = given.has("--calibration")};
    rules.check(static_cast<int>(sim.players.size()), sim.options);
    return sim;
}

struct Entry {
    const char* command;
    Flags (*flags)();
    Command (*read)(const Given&);
};

constexpr std::array entries{
    Entry{"host", host_flags, read_host},
    Entry{"join", join_flags, read_join},
    Entry{"open", open_flags, read_open},
    Entry{"find", find_flags, read_find},
    Entry{"serve", [] { return listen_flags() + serve_flags(); },
          [](const Given& given) -> Command { return read_serve(given, read_listen(given)); }},
    Entry{"replay", replay_flags, read_replay},
    Entry{"sim", sim_flags, read_sim},
    Entry{"step", [] { return Flags{}; }, [](const Given&) -> Command { return Step{}; }},
};

}  // namespace

std::optional<CommandLine> read_command_line(int count, const char* const* arguments) {
    std::vector<Syntax> syntaxes;
    syntaxes.reserve(entries.size());
    for (const Entry& entry : entries) syntaxes.push_back({entry.command, entry.flags() + style_flags()});
    const auto given = read_flags(syntaxes, count, arguments);
    if (!given) return std::nullopt;
    if (given->wants_help) {
        const text::Catalogue& say = read_style(*given).catalogue();
        print_unbroken(given->syntax ? usage(say, syntaxes[*given->syntax]) : usage(say, syntaxes));
        return std::nullopt;
    }
    return CommandLine{entries.at(given->syntax.value_or(0)).read(*given), read_style(*given)};
}

}  // namespace hanpan::cli
