#include "engine/core/keyword.hpp"

namespace hanpan {

std::string tidy_keyword(std::string_view typed) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = typed.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    std::string keyword(typed.substr(first, typed.find_last_not_of(spaces) + 1 - first));
    for (char& letter : keyword) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return keyword;
}

}  // namespace hanpan
