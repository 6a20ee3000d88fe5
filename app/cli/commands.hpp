#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "app/text/language.hpp"
#include "engine/core/rules.hpp"

/// What hanpan-cli can be told to do. Each command has a `run`, which throws if it fails.
namespace hanpan::cli {

/// For people, in their language, or for programs.
struct Style {
    bool json = false;
    text::Language language = text::system_language();
};

/// Bots play games against each other, with no network.
struct Sim {
    const Rules* rules = nullptr;
    Options options;
    std::vector<Level> players;
    std::int64_t games = 1;
    std::uint64_t seed = 0;
    bool trace = false;
    bool rotates = false;  ///< Every player moves on by one seat after each game.
    bool calibrates = false;
};

/// Applies moves to positions, one request a line.
struct Step {};

void run(const Sim& sim, Style style);
void run(const Step& step, Style style);

using Command = std::variant<Step, Sim>;

struct CommandLine {
    Command command;
    Style style;
};

/// Nothing if it asked only for help or the version, which are then printed. Throws BadSetup for a wrong one.
std::optional<CommandLine> read_command_line(int count, const char* const* arguments);

}  // namespace hanpan::cli
