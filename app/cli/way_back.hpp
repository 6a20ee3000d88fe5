#pragma once

#include <string>

#include "app/cli/table_facts.hpp"

namespace hanpan::cli {

/// The command that leads back to this table, as the same person. `invitation` is empty unless it is on a server.
std::string way_back(const TableFacts& table, const std::string& invitation);

}  // namespace hanpan::cli
