#include "net/player_text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <vector>

namespace hanpan::net {
namespace {

using Letter = utf8proc_int32_t;
using Letters = std::vector<Letter>;

bool is_space(Letter letter) {
    constexpr Letter byte_order_mark = 0xfeff;
    constexpr Letter zero_width_space = 0x200b;
    return utf8proc_category(letter) == UTF8PROC_CATEGORY_ZS || (letter >= '\t' && letter <= '\r') ||
           letter == byte_order_mark || letter == zero_width_space;
}

/// Skips bytes that are not UTF-8.
Letters decode(std::string_view text) {
    Letters letters;
    while (!text.empty()) {
        Letter letter = 0;
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letter);
        if (length > 0) letters.push_back(letter);
        text.remove_prefix(length > 0 ? length : 1);
    }
    return letters;
}

std::string encode(const Letters& letters) {
    std::string text;
    for (const Letter letter : letters) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        text.append(bytes.data(), bytes.data() + utf8proc_encode_char(letter, bytes.data()));
    }
    return text;
}

Letters trimmed(Letters letters) {
    while (!letters.empty() && is_space(letters.back())) letters.pop_back();
    letters.erase(letters.begin(), std::ranges::find_if_not(letters, is_space));
    return letters;
}

Letters normalised(const Letters& letters, int extra_options = 0) {
    const auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | extra_options);
    const std::string text = encode(letters);
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    Letters result(utf8proc_decompose(bytes, std::ssize(text), nullptr, 0, options));
    utf8proc_decompose(bytes, std::ssize(text), result.data(), std::ssize(result), options);
    result.resize(utf8proc_normalize_utf32(result.data(), std::ssize(result), options));
    return result;
}

// Sorting a run of accents takes quadratic time, and no character is composed of more than four.
std::size_t most_before_composing(int longest) {
    return static_cast<std::size_t>(longest) * 4;
}

Letters cut(Letters letters, std::size_t longest) {
    letters.resize(std::min(letters.size(), longest));
    return letters;
}

}  // namespace

bool is_control(char32_t letter) {
    return utf8proc_category(static_cast<Letter>(letter)) == UTF8PROC_CATEGORY_CC ||
           (letter >= 0x2028 && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
}

std::string clean_text(std::string_view typed, int longest) {
    Letters letters = decode(typed);
    std::erase_if(letters, is_control);
    letters = normalised(cut(trimmed(letters), most_before_composing(longest)));
    return encode(trimmed(cut(letters, longest)));
}

bool has_control_characters(std::string_view typed) {
    return std::ranges::any_of(trimmed(decode(typed)), is_control);
}

bool is_longer_than(std::string_view typed, int longest) {
    const Letters letters = trimmed(decode(typed));
    return letters.size() > most_before_composing(longest) || std::ssize(normalised(letters)) > longest;
}

std::string plain_spelling(std::string_view typed) {
    constexpr Letter ideographic_full_stop = 0x3002;
    Letters letters = decode(typed);
    std::erase_if(letters, is_space);
    letters = normalised(cut(letters, longest_address), UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    std::ranges::replace(letters, ideographic_full_stop, Letter{'.'});
    return encode(letters);
}

}  // namespace hanpan::net
