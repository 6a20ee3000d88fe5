#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/core/options.hpp"

namespace hanpan::net {

/// What an owner may choose of any table, whatever its game, and at any time: stand_in, timer, spectators, private.
std::span<const Option> table_options();

/// The one of them that does nothing in a real-time game.
const Option& turn_timer();

bool is_table_option(std::string_view key);

class TableOptions : public Options {
public:
    TableOptions() : Options(table_options()) {}

    /// Until a bot plays for somebody who is away, if one ever does.
    std::optional<int> seconds_to_stand_in() const { return seconds("stand_in"); }
    /// Until the suggested move is played for somebody who is asked, if it ever is.
    std::optional<int> seconds_to_answer() const { return seconds(turn_timer().key); }
    bool allows_spectators() const { return is_on("spectators"); }
    /// Unlisted, and entered only with its code.
    bool is_private() const { return is_on("private"); }

private:
    std::optional<int> seconds(std::string_view key) const;
};

}  // namespace hanpan::net
