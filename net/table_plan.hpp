#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/options.hpp"
#include "net/table_options.hpp"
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
    TableOptions table_options;

    /// Sets one of the game's options or of the table's. These throw BadSetup.
    void set_option(std::string_view key, std::string_view value) {
        (is_table_option(key) ? table_options : options).set(key, value);
    }
    void set_option(std::string_view key_equals_value) {
        const bool is_tables = is_table_option(key_equals_value.substr(0, key_equals_value.find('=')));
        (is_tables ? table_options : options).set(key_equals_value);
    }
};

}  // namespace hanpan::net
