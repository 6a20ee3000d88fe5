#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/cli/table_facts.hpp"

namespace hanpan::cli {

/// The legal actions, numbered from 1 in the host's order, for a person to pick from.
class Menu {
public:
    Menu(const json::Value& legal, const json::Value& suggestion);

    /// One a line, and then how to answer.
    std::string entries(const TableFacts& table, const json::Value& view) const;
    std::string prompt(const text::Catalogue& say) const;

    /// The action with the number that was typed, or the suggested one for an empty line.
    std::optional<json::Value> pick(std::string_view typed) const;

private:
    std::vector<json::Value> actions_;
    std::size_t suggested_ = 0;
};

}  // namespace hanpan::cli
