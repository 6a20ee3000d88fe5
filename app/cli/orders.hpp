#pragma once

#include <string_view>

#include "app/cli/player.hpp"

namespace hanpan::cli {

/// Whether what follows a slash begins with a command.
bool is_order(std::string_view line);
/// Whether a line with no slash is surely a command. None is that would chat, rename or end the game for everyone.
bool is_bare_order(std::string_view line);
/// Enter alone, or a word such as "ready".
bool says_ready(std::string_view line);

/// The commands that are typed at a table.
struct Orders {
    net::Session& session;
    const TableFacts& table;
    Control& control;
    Player* asker;      ///< Null unless a question is before the person.
    bool awaits_enter;  ///< Between matches, for the person to say that they are ready.

    /// `line` is what follows the slash. Returns false if it says to leave the table.
    bool obey(std::string_view line) const;
};

}  // namespace hanpan::cli
