#pragma once

#include <string>
#include <string_view>

namespace hanpan::text {

/// Each byte that is not valid UTF-8 becomes U+FFFD.
std::u32string decode(std::string_view utf8);
std::string encode(std::u32string_view letters);

constexpr char32_t first_syllable = U'가';

constexpr bool is_hangul_syllable(char32_t letter) {
    return letter >= first_syllable && letter <= U'힣';
}

bool has_hangul(std::string_view utf8);

}  // namespace hanpan::text
