#pragma once

#include <string_view>

#include "app/cli/player.hpp"

namespace hanpan::cli {

/// The lines that begin with a slash.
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
