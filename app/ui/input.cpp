#include "app/ui/input.hpp"

#include "engine/core/named.hpp"

namespace hanpan::ui {

std::string_view key_name(Key key) {
    constexpr std::string_view printed = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,./;-=[]";
    constexpr auto worded =
        names("Space", "Enter", "Esc", "Tab", "Backspace", "Del", "Home", "End", "PgUp", "PgDn", "←", "→", "↑", "↓",
              "Shift", "Shift", "Ctrl", "Ctrl", "Ins", "F1", "F2", "F3", "F11", "");
    static_assert(printed.size() + worded.size() == static_cast<std::size_t>(Key::other));

    if (key == Key::none) return {};
    const std::size_t index = static_cast<std::size_t>(key) - 1;
    return index < printed.size() ? printed.substr(index, 1) : worded[index - printed.size()];
}

}  // namespace hanpan::ui
