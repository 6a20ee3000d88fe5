#include "app/text/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace hanpan::text {

std::u32string decode(std::string_view utf8) {
    std::u32string letters;
    letters.reserve(utf8.size());
    while (!utf8.empty()) {
        utf8proc_int32_t letter = 0;
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()), std::ssize(utf8), &letter);
        letters += length > 0 ? static_cast<char32_t>(letter) : U'\uFFFD';
        utf8.remove_prefix(length > 0 ? length : 1);
    }
    return letters;
}

std::string encode(std::u32string_view letters) {
    std::string utf8;
    for (const char32_t letter : letters) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        utf8.append(bytes.data(),
                    bytes.data() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(letter), bytes.data()));
    }
    return utf8;
}

bool has_hangul(std::string_view utf8) {
    return std::ranges::any_of(decode(utf8), is_hangul_syllable);
}

}  // namespace hanpan::text
