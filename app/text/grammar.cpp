#include "app/text/grammar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "app/text/unicode.hpp"

namespace hanpan::text {
namespace {

enum class Ending { vowel, rieul, consonant };

struct Particle {
    std::string_view after_consonant;
    std::string_view after_vowel;
};

constexpr std::array<Particle, 8> particles{{
    {"이", "가"},
    {"은", "는"},
    {"을", "를"},
    {"과", "와"},
    {"으로", "로"},
    {"이나", "나"},
    {"이면", "면"},
    {"이에요", "예요"},
}};

/// The last syllable of the word as it is read aloud, or 0 if there is none.
char32_t last_syllable(std::string_view word) {
    char32_t last = 0;
    for (const char32_t letter : decode(word)) {
        if (is_hangul_syllable(letter)) last = letter;
        // A final 0 is read 영, 십, 백, 천 or 만, which all end in a consonant.
        if (letter >= U'0' && letter <= U'9') last = U"영일이삼사오육칠팔구"[letter - U'0'];
    }
    return last;
}

Ending ending_of(std::string_view word) {
    // Unicode orders the syllables so that the final consonant is the remainder by 28.
    constexpr unsigned finals = 28;
    constexpr unsigned rieul = 8;
    const char32_t syllable = last_syllable(word);
    const unsigned final = syllable == 0 ? 0 : (syllable - first_syllable) % finals;
    if (final == 0) return Ending::vowel;
    return final == rieul ? Ending::rieul : Ending::consonant;
}

}  // namespace

std::string with_particle(std::string_view word, std::string_view particle) {
    for (const auto& [after_consonant, after_vowel] : particles) {
        if (particle != after_consonant && particle != after_vowel) continue;
        const Ending ending = ending_of(word);
        const bool is_open = ending == Ending::vowel || (ending == Ending::rieul && after_vowel == "로");
        return std::string(word).append(is_open ? after_vowel : after_consonant);
    }
    return std::string(word).append(particle);
}

std::string korean_address(std::string_view name) {
    const std::u32string letters = decode(name);
    const std::size_t last = letters.find_last_not_of(U"0123456789 ()");
    const bool reads_as_korean = last != std::u32string::npos && is_hangul_syllable(letters[last]);
    return std::string(name).append(reads_as_korean ? "" : " 님");
}

std::string numeral(long long number) {
    std::string digits = std::to_string(std::llabs(number));
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
    return number < 0 ? "−" + digits : digits;
}

std::string english_ordinal(long long number) {
    constexpr std::array suffixes{"th", "st", "nd", "rd"};
    const long long ones = std::llabs(number) % 10;
    const bool is_teen = std::llabs(number) % 100 / 10 == 1;
    return numeral(number) + suffixes[is_teen || ones > 3 ? 0 : ones];
}

std::string listed(std::span<const std::string> words) {
    std::string list;
    for (const std::string& word : words) list.append(list.empty() ? "" : ", ").append(word);
    return list;
}

std::string minutes_and_seconds(int seconds) {
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string percent(float chance) {
    constexpr float rounding_error = 1e-6F;
    const bool is_certain = chance < rounding_error || chance > 1 - rounding_error;
    const long rounded = std::lround(chance * 100);
    return std::to_string(is_certain ? rounded : std::clamp(rounded, 1L, 99L)) + '%';
}

}  // namespace hanpan::text
