#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <charconv>

#include "app/cli/commands.hpp"
#include "engine/core/keyword.hpp"
#include "engine/games.hpp"

namespace hanpan::cli {
namespace {

template <Named E>
std::string list_names() {
    return fmt::format("{}", fmt::join(all_names<E>, ", "));
}

template <Named E>
E read_name(std::string_view flag, std::string_view typed) {
    if (const auto value = named<E>(tidy_keyword(typed))) return *value;
    throw BadSetup(fmt::format("{} takes one of {}, not \"{}\"", flag, list_names<E>(), typed));
}

/// CLI11 by itself would read 010 as eight, and -1 as the largest seed.
template <std::integral Number>
Number read_number(std::string_view flag, std::string_view typed, Number least, Number most) {
    const std::string digits = tidy_keyword(typed);
    const char* const end = digits.data() + digits.size();
    Number number{};
    const auto [stop, error] = std::from_chars(digits.data(), end, number);
    if (error == std::errc{} && stop == end && number >= least && number <= most) return number;
    throw BadSetup(fmt::format("{} takes a whole number from {} to {}, not \"{}\"", flag, least, most, typed));
}

/// The flags of one command. Their values are kept as typed until the whole line has been read.
class Flags {
public:
    explicit Flags(CLI::App& command) : command_(command) {}

    CLI::Option* value(const std::string& flag, const std::string& kind, const std::string& help) {
        return command_.add_option(flag, help)->type_name(kind)->expected(1);
    }
    void toggle(const std::string& flag, const std::string& help) { command_.add_flag(flag, help); }

    bool has(const std::string& flag) const { return command_.count(flag) > 0; }
    const std::vector<std::string>& all(const std::string& flag) const { return command_[flag]->results(); }
    std::string text(const std::string& flag) const { return has(flag) ? all(flag).back() : ""; }

    template <std::integral Number>
    Number number(const std::string& flag, Number usual, std::type_identity_t<Number> least = 0,
                  std::type_identity_t<Number> most = std::numeric_limits<Number>::max()) const {
        return has(flag) ? read_number(flag, text(flag), least, most) : usual;
    }

private:
    CLI::App& command_;
};

void offer_game(Flags flags) {
    std::vector<std::string_view> games;
    for (const Rules* game : all_games()) games.push_back(game->info().id);
    flags.value("--game", "GAME", fmt::format("One of {}", fmt::join(games, ", ")))->required();
    flags.value("--option", "KEY=VALUE", "One of the game's options; may be repeated")->take_all();
}

Options read_options(Flags flags, const Rules& rules) {
    Options options = rules.usual_options();
    for (const std::string& option : flags.all("--option")) options.set(option);
    return options;
}

void offer_sim(Flags flags) {
    offer_game(flags);
    flags.value("--players", "LEVEL,LEVEL", "A bot for each seat, in order: " + list_names<Level>())->required();
    flags.value("--games", "N", "How many games to play (1)");
    flags.value("--seed", "S", "The same seed gives the same games (0)");
    flags.toggle("--rotate", "Move the players on by one seat after each game, and count wins by player");
    flags.toggle("--calibration", "Compare the chances to win, tenth by tenth, with the wins that followed");
    flags.toggle("--trace", "Print every move and position, as JSON");
}

Command read_sim(Flags flags) {
    constexpr std::int64_t most_games = 1'000'000'000;
    const Rules& rules = game_named(flags.text("--game"));
    Sim sim{.rules = &rules, .options = read_options(flags, rules), .trace = flags.has("--trace")};
    sim.rotates = flags.has("--rotate");
    sim.calibrates = flags.has("--calibration");
    sim.games = flags.number("--games", sim.games, 1, most_games);
    sim.seed = flags.number("--seed", sim.seed);
    for (const std::string& level : CLI::detail::split(flags.text("--players"), ',')) {
        sim.players.push_back(read_name<Level>("--players", level));
    }
    rules.check(static_cast<int>(sim.players.size()), sim.options);
    return sim;
}

struct Syntax {
    const char* name;
    const char* purpose;
    void (*offer)(Flags);
    Command (*read)(Flags);
};

constexpr std::array syntaxes{
    Syntax{"sim", "Let bots play, with no network", offer_sim, read_sim},
    Syntax{"step", "Apply moves to positions read from standard input, as JSON", [](Flags) {},
           [](Flags) -> Command { return Step{}; }},
};

void offer_style(Flags flags) {
    flags.toggle("--json", "Print one JSON object a line");
    flags.value("--lang", "ko|en", "The language of the output (the system's)");
}

Style read_style(Flags flags) {
    Style style{.json = flags.has("--json")};
    if (flags.has("--lang")) style.language = read_name<text::Language>("--lang", flags.text("--lang"));
    return style;
}

}  // namespace

std::optional<CommandLine> read_command_line(int count, const char* const* arguments) {
    CLI::App program("Hanpan at the terminal: host, join and simulate games.", "hanpan-cli");
    program.set_version_flag("--version", "hanpan-cli " HANPAN_VERSION);
    program.require_subcommand(0, 1);
    for (const Syntax& syntax : syntaxes) {
        const Flags flags(*program.add_subcommand(syntax.name, syntax.purpose));
        syntax.offer(flags);
        offer_style(flags);
    }

    try {
        program.parse(count, arguments);
    } catch (const CLI::Success& question) {
        program.exit(question);
        return std::nullopt;
    } catch (const CLI::ParseError& mistake) {
        throw BadSetup(fmt::format("{}; see --help", mistake.what()));
    }

    for (const Syntax& syntax : syntaxes) {
        CLI::App& command = *program.get_subcommand(syntax.name);
        if (command.parsed()) return CommandLine{syntax.read(Flags(command)), read_style(Flags(command))};
    }
    throw BadSetup("a command is needed; see --help");
}

}  // namespace hanpan::cli
