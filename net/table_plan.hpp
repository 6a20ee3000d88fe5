#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/options.hpp"
#include "net/update.hpp"

namespace hanpan::net {

constexpr std::uint16_t usual_port = 47846;

/// Where to listen.
struct Listen {
    std::string bind;                 ///< Empty for every address.
    std::uint16_t port = usual_port;  ///< The next free one if it is taken; 0 for any.
};

/// One seat of a new table: a person at this computer, a bot, or open for a guest.
struct SeatPlan {
    SeatKind kind = SeatKind::open;
    std::string name;
    Level level = Level::normal;
};

struct TablePlan {
    std::string game;
    Options options;
    std::vector<SeatPlan> seats;
    std::chrono::milliseconds pace{0};  ///< How long a bot waits before it acts.
    bool starts_by_itself = false;      ///< Once every seat is filled and ready; otherwise when the owner says.
    std::optional<Listen> listen;       ///< Without it, no socket is opened.
    std::string watcher;                ///< The owner's name, if no seat is a person's and so the owner watches.
    std::filesystem::path archive;      ///< The folder to save in. Without it, nothing is saved.
};

}  // namespace hanpan::net
