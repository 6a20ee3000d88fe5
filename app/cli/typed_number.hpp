#pragma once

#include <charconv>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "engine/core/keyword.hpp"
#include "net/player_text.hpp"

namespace hanpan::cli {

/// A decimal number, in plain or full-width digits. Nothing if there is more to the text, or the type cannot hold it.
template <class Number>
std::optional<Number> read_number(std::string_view typed) {
    // Spaces between digits would make one number of two.
    const std::string digits = tidy_keyword(typed).find(' ') == std::string::npos ? net::plain_spelling(typed) : "";
    const char* const end = digits.data() + digits.size();
    Number number{};
    if constexpr (std::is_floating_point_v<Number>) {
        // from_chars reads these only from libc++ 20 on, which is too new for macOS.
        char* stop = nullptr;
        number = std::strtod(digits.c_str(), &stop);
        if (digits.empty() || stop != end || digits.find_first_of("xX") != std::string::npos) return std::nullopt;
    } else {
        const auto [stop, error] = std::from_chars(digits.data(), end, number);
        if (error != std::errc{} || stop != end) return std::nullopt;
    }
    return number;
}

}  // namespace hanpan::cli
