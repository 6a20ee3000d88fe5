#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "app/cli/table_facts.hpp"

namespace hanpan::cli {

/// The legal actions, numbered from 1 in the host's order, for a person to pick from.
class Menu {
public:
    /// The entries that somebody has been shown in full.
    using Known = std::set<std::string, std::less<>>;

    /// `table` must outlive this.
    Menu(const TableFacts& table, json::Value view, const json::Value& legal, const json::Value& suggestion);

    /// One a line, and then how to answer.
    std::string entries() const;
    /// The same, but what is `known` is only named, in a game that has the sentence "shorthand.menu.GAME" for that. The
    /// rest becomes known.
    std::string short_entries(Known& known) const;
    std::string prompt() const;

    /// The entries that a line may mean: by number, by words of their names in either language, or if it is empty the
    /// suggested one.
    std::vector<std::size_t> meant_by(std::string_view typed) const;
    const json::Value& action(std::size_t entry) const { return actions_.at(entry); }
    std::string line(std::size_t entry) const;
    /// "Dime (4)"
    std::string mention(std::size_t entry) const;

    std::size_t suggested() const { return suggested_; }
    void suggest(const json::Value& action);

private:
    std::string words(std::size_t entry, const text::Catalogue& say) const;
    std::vector<std::size_t> named_by(std::string_view typed) const;

    const TableFacts& table_;
    const text::Catalogue& say_;
    json::Value view_;
    std::vector<json::Value> actions_;
    std::vector<std::string> cards_;
    std::size_t suggested_ = 0;
};

}  // namespace hanpan::cli
