#include "app/text/keyboard.hpp"

#include <array>

#include "app/text/unicode.hpp"

namespace hanpan::text {
namespace {

/// The keys of each letter from ㄱ to ㅣ, in Unicode's order.
constexpr std::array<std::u32string_view, 51> keys{
    U"r", U"r", U"rt", U"s", U"sw", U"sg", U"e",  U"e",  U"f", U"fr", U"fa", U"fq", U"ft", U"fx", U"fv", U"fg", U"a",
    U"q", U"q", U"qt", U"t", U"t",  U"d",  U"w",  U"w",  U"c", U"z",  U"x",  U"v",  U"g",  U"k",  U"o",  U"i",  U"o",
    U"j", U"p", U"u",  U"p", U"h",  U"hk", U"ho", U"hl", U"y", U"n",  U"nj", U"np", U"nl", U"b",  U"m",  U"ml", U"l"};

constexpr std::u32string_view initials = U"ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
constexpr std::u32string_view finals = U"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
constexpr unsigned vowels = 21;

std::u32string letters_of(char32_t syllable) {
    const unsigned index = syllable - first_syllable;
    const unsigned final = index % (finals.size() + 1);
    const unsigned start = index / (finals.size() + 1);
    std::u32string letters{initials[start / vowels], static_cast<char32_t>(U'ㅏ' + start % vowels)};
    if (final != 0) letters += finals[final - 1];
    return letters;
}

}  // namespace

std::u32string as_latin_keys(std::u32string_view typed) {
    std::u32string latin;
    for (const char32_t letter : typed) {
        if (is_hangul_syllable(letter)) {
            latin += as_latin_keys(letters_of(letter));
        } else if (letter >= U'ㄱ' && letter <= U'ㅣ') {
            latin += keys[letter - U'ㄱ'];
        } else {
            latin += letter;
        }
    }
    return latin;
}

}  // namespace hanpan::text
