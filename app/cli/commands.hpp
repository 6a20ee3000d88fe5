#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "app/cli/style.hpp"
#include "engine/core/rules.hpp"
#include "net/guest_session.hpp"
#include "net/limits.hpp"
#include "net/server.hpp"
#include "net/table_plan.hpp"

/// What hanpan-cli can be told to do. Each command has a `run`, which throws if it fails.
namespace hanpan::cli {

/// Who makes this computer's moves.
struct Control {
    std::optional<Level> bot;  ///< Without one, the person at the terminal is asked.
    std::chrono::milliseconds pace{0};
    bool goes_on_alone = false;  ///< When it is cut off from the others, rather than wait for them.
    bool stays = false;          ///< With the party, once the game is over.
};

/// Hosts one table and sits at it.
struct Host {
    net::TablePlan plan;
    Control control;
};

/// Goes on with a saved game.
struct Resume {
    std::filesystem::path file;
    net::Listen listen;
    Control control;
    bool sets_pace = false;  ///< Otherwise the table's bots keep theirs.
};

/// Sits at somebody else's table or watches it, or opens one on a server.
struct Join {
    net::Visit visit;
    Control control;
};

/// Tells the story of a saved game.
struct Replay {
    std::filesystem::path file;
};

/// Lists the tables on the network.
struct Find {
    std::chrono::milliseconds time{0};
};

/// Hosts the tables that guests open, until it is stopped.
struct Serve {
    net::Listen listen;
    net::Limits limits;
    net::Service service;
    bool needs_that_tls_port =
        false;  ///< Invitations name it, so one that was asked for does not give way to the next.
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

void run(const Host& host, Style style);
void run(const Resume& resume, Style style);
void run(const Join& join, Style style);
void run(const Replay& replay, Style style);
void run(const Find& find, Style style);
void run(const Serve& serve, Style style);
void run(const Sim& sim, Style style);
void run(const Step& step, Style style);

using Command = std::variant<Host, Resume, Join, Replay, Find, Serve, Sim, Step>;

struct CommandLine {
    Command command;
    Style style;
};

/// Nothing if it asked only for help or the version, which are then printed. Throws BadSetup for a wrong one.
std::optional<CommandLine> read_command_line(int count, const char* const* arguments);

}  // namespace hanpan::cli
