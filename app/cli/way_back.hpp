#pragma once

#include <string>

#include "app/cli/table_facts.hpp"

namespace hanpan::cli {

/// The command that leads back to this table, as the same person. `invitation` is empty unless it is on a server.
std::string way_back(const TableFacts& table, const std::string& invitation);

/// The command that goes on with this game of turns. Empty if it is not saved, or its file cannot be quoted.
std::string way_back_to_seat(const TableFacts& table, bool stays);

}  // namespace hanpan::cli
