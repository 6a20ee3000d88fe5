#include "app/ui/text_line.hpp"

#include <random>

#include "app/text/unicode.hpp"
#include "net/player_text.hpp"
#include "tests/catch.hpp"

using namespace hanpan;
using ui::TextLine;

namespace {

/// With the selection in brackets, which are empty at a plain cursor.
std::string shown(const TextLine& line) {
    return text::encode(
        std::u32string(line.letters()).insert(line.selection_end(), U"]").insert(line.selection_start(), U"["));
}

std::string pasted(std::u32string_view letters, int longest = 20) {
    TextLine line(longest);
    line.paste(letters);
    return text::encode(line.letters());
}

}  // namespace

TEST_CASE("typing replaces the selection, whichever end the cursor is at") {
    TextLine line(20);
    line.insert(U"one two");
    line.select(3, 0);
    line.insert(U"1");
    CHECK(shown(line) == "1[] two");
    line.move_to(4, true);
    line.erase(-1);
    CHECK(shown(line) == "1[]o");
}

TEST_CASE("words end at spaces and at the marks of an address") {
    TextLine line(40);
    line.insert(U"192.168.0.7:47846 now");
    line.select_word_at(5);
    CHECK(shown(line) == "192.[168].0.7:47846 now");
    line.move_to(99);
    line.erase(-1, true);
    line.erase(-1, true);
    CHECK(shown(line) == "192.168.0.7:[]");
}

TEST_CASE("a paste is one clean line that stops at the limit") {
    CHECK(pasted(U"\uFEFFKQFTM\r\n") == "KQFTM");
    CHECK(pasted(U"\none\r\n\r\ntwo\tthree\n") == "one two three");
    CHECK(pasted(U"a\x1b[0m\u202Eb") == "a[0mb");
    CHECK(pasted(U" a| ") == " a| ");
    CHECK(pasted(U"\u1106\u1175\u11AB\u110C\u1175", 2) == "민지");
    CHECK(pasted(std::u32string(100'000, U'a'), 3) == "aaa");
    CHECK(pasted(U"\r\n").empty());
}

TEST_CASE("a syllable shows as it forms, and is taken back key by key") {
    if (!ui::HangulComposer::is_available()) return;
    TextLine line(2);
    for (const char key : std::string_view("alsw")) line.compose(key);
    CHECK(shown(line) == "믽[]");
    line.compose('l');
    CHECK(shown(line) == "민지[]");
    line.erase(-1);
    CHECK(shown(line) == "민ㅈ[]");
    for (const char key : std::string_view("lEkEk")) line.compose(key);
    CHECK(shown(line) == "민지[]");
}

TEST_CASE("no run of edits breaks the limit, or leaves the cursor or the forming syllable astray") {
    std::mt19937 random(8);
    TextLine line(6);
    for (int step = 0; step < 5000; ++step) {
        const int way = random() % 2 == 0 ? -1 : 1;
        switch (random() % 9) {
        case 0: line.move_to(random() % 9, way > 0); break;
        case 1: line.select_word_at(random() % 9); break;
        case 2: line.erase(way, random() % 4 == 0); break;
        case 3: line.paste(std::u32string_view(U"\u0338 é\n\x7f|한.").substr(random() % 8, 3)); break;
        case 4: line.insert(way > 0 ? U" " : U"\x7f"); break;
        default: line.compose("rkhsEltm"[random() % 8]);
        }
        REQUIRE(line.letters().size() <= 6);
        REQUIRE(line.selection_end() <= line.letters().size());
        REQUIRE(line.letters().substr(0, line.cursor()).ends_with(line.forming()));
        REQUIRE(std::ranges::none_of(line.letters(), net::is_control));
    }
}
