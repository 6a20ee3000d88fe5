#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/cli/style.hpp"
#include "app/text/party_talk.hpp"
#include "app/text/storyteller.hpp"
#include "engine/core/rules.hpp"
#include "net/update.hpp"

namespace hanpan::cli {

/// What it takes to put a table into words, and to think about its moves.
struct TableFacts {
    Style style;
    const Rules* rules = nullptr;  ///< Known from the welcome on.
    std::vector<std::string> names;
    net::Welcome welcome;
    net::Roster roster;
    std::optional<net::Snapshot> snapshot;  ///< The latest of this match.

    std::string_view game() const { return rules == nullptr ? "" : rules->info().id; }
    const text::Storyteller& storyteller() const { return text::storyteller_of(game()); }
    text::Voice voice() const { return {style.catalogue(), names}; }
    bool has_company() const { return text::present_at(roster).size() > 1; }
    std::optional<Seat> seat() const { return welcome.seats.empty() ? std::nullopt : std::optional(welcome.seats[0]); }
};

}  // namespace hanpan::cli
