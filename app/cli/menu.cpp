#include "app/cli/menu.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/cli/typed_number.hpp"

namespace hanpan::cli {

Menu::Menu(const json::Value& legal, const json::Value& suggestion) : actions_(legal.items()) {
    const auto found = std::ranges::find(actions_, suggestion);
    if (found != actions_.end()) suggested_ = found - actions_.begin();
}

std::string Menu::entries(const TableFacts& table, const json::Value& view) const {
    const text::Voice voice = table.voice();
    std::string text;
    for (std::size_t i = 0; i < actions_.size(); ++i) {
        text += fmt::format("{}{:>3}. {}\n", i == suggested_ ? '>' : ' ', i + 1,
                            table.storyteller().choice(voice, view, actions_[i]));
    }
    return text + prompt(voice.say);
}

std::string Menu::prompt(const text::Catalogue& say) const {
    return say(actions_.size() == 1 ? "terminal.prompt.only" : "terminal.prompt",
               {{"n", actions_.size()}, {"suggested", suggested_ + 1}});
}

std::optional<json::Value> Menu::pick(std::string_view typed) const {
    if (typed.empty()) return actions_.at(suggested_);
    if (typed.ends_with('.')) typed.remove_suffix(1);
    const auto number = read_number<std::size_t>(typed);
    if (!number || *number < 1 || *number > actions_.size()) return std::nullopt;
    return actions_[*number - 1];
}

}  // namespace hanpan::cli
