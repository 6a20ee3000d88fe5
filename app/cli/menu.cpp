#include "app/cli/menu.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/cli/typed_number.hpp"
#include "app/text/almanac.hpp"
#include "app/text/grammar.hpp"

namespace hanpan::cli {
namespace {

/// An entry, less what it says about itself, which may well name other moves.
std::string heading_of(const std::string& words) {
    return words.substr(0, std::min({words.find(':'), words.find(" ("), words.find(" ·")}));
}

}  // namespace

Menu::Menu(const TableFacts& table, json::Value view, const json::Value& legal, const json::Value& suggestion)
    : table_(table), say_(table.style.catalogue()), view_(std::move(view)), actions_(legal.items()) {
    suggest(suggestion);
    if (const text::Almanac* almanac = text::almanac_of(table.game())) {
        for (const text::Article& card : almanac->articles(table.voice(), view_, false)) cards_.push_back(card.name);
    }
}

void Menu::suggest(const json::Value& action) {
    const auto found = std::ranges::find(actions_, action);
    if (found != actions_.end()) suggested_ = found - actions_.begin();
}

std::string Menu::words(std::size_t entry, const text::Catalogue& say) const {
    return table_.storyteller().choice({say, table_.names}, view_, actions_[entry]);
}

std::string Menu::line(std::size_t entry) const {
    return fmt::format("{}{:>3}. {}", entry == suggested_ ? '>' : ' ', entry + 1, words(entry, say_));
}

std::string Menu::mention(std::size_t entry) const {
    const std::string heading = heading_of(words(entry, say_));
    std::string name;
    for (const std::string& card : cards_) {
        if (card.size() > name.size() && heading.ends_with(card)) name = card;
    }
    return say_("terminal.mention", {{"name", name.empty() ? heading : name}, {"n", entry + 1}});
}

std::string Menu::entries() const {
    std::string lines;
    for (std::size_t entry = 0; entry < actions_.size(); ++entry) lines += line(entry) + '\n';
    return lines + prompt();
}

std::string Menu::short_entries(Known& known) const {
    const std::string key = fmt::format("shorthand.menu.{}", table_.game());
    if (!say_.has(key)) return entries();
    std::string lines;
    std::vector<std::string> others;
    for (std::size_t entry = 0; entry < actions_.size(); ++entry) {
        if (known.insert(words(entry, say_)).second || entry == suggested_) {
            lines += line(entry) + '\n';
        } else {
            others.push_back(mention(entry));
        }
    }
    if (!others.empty()) lines += say_(key, {{"list", text::listed(others)}}) + '\n';
    return lines + prompt();
}

std::string Menu::prompt() const {
    return say_(actions_.size() == 1 ? "terminal.prompt.only" : "terminal.prompt",
                {{"n", actions_.size()}, {"suggested", suggested_ + 1}});
}

std::vector<std::size_t> Menu::meant_by(std::string_view typed) const {
    if (typed.empty()) return {suggested_};
    if (typed.ends_with('.')) typed.remove_suffix(1);
    const auto number = read_number<std::size_t>(typed);
    if (!number) return named_by(typed);
    if (*number < 1 || *number > actions_.size()) return {};
    return {*number - 1};
}

std::vector<std::size_t> Menu::named_by(std::string_view typed) const {
    // "go" or "no" is more likely talk than a part of some name.
    constexpr std::size_t shortest_part = 3;
    const std::string part = ' ' + tidy_keyword(typed) + ' ';
    std::vector<std::size_t> wholly;
    std::vector<std::size_t> partly;
    for (std::size_t entry = 0; entry < actions_.size(); ++entry) {
        bool is_whole = false;
        bool is_part = false;
        for (const text::Language language : every<text::Language>) {
            const std::string heading = heading_of(words(entry, text::Catalogue::of(language)));
            is_whole |= net::plain_spelling(heading) == net::plain_spelling(typed);
            is_part |= (' ' + tidy_keyword(heading) + ' ').find(part) != std::string::npos;
        }
        if (is_whole) wholly.push_back(entry);
        if (is_part && typed.size() >= shortest_part) partly.push_back(entry);
    }
    return wholly.empty() ? partly : wholly;
}

}  // namespace hanpan::cli
