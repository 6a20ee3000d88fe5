#include "app/text/grammar.hpp"

#include "app/text/table_talk.hpp"
#include "tests/catch.hpp"

using namespace hanpan;
using namespace hanpan::text;

namespace {

std::string winner(Language language, const std::string& name) {
    return verdict({Catalogue::of(language), {&name, 1}}, "any", {{Seat{0}}});
}

}  // namespace

TEST_CASE("a particle agrees with the word before it") {
    CHECK(with_particle("민지", "이") == "민지가");
    CHECK(with_particle("지훈", "가") == "지훈이");
    CHECK(with_particle("논", "를") == "논을");
    CHECK(with_particle("목장", "와") == "목장과");
    CHECK(with_particle("무인도", "은") == "무인도는");
    CHECK(with_particle("민지", "에게") == "민지에게");
}

TEST_CASE("로 follows a vowel or ㄹ, and 으로 any other consonant") {
    CHECK(with_particle("서울", "으로") == "서울로");
    CHECK(with_particle("무인도", "으로") == "무인도로");
    CHECK(with_particle("부산", "로") == "부산으로");
}

TEST_CASE("a number takes the particle of its reading") {
    CHECK(with_particle("8", "를") == "8을");
    CHECK(with_particle("2", "을") == "2를");
    CHECK(with_particle("10", "가") == "10이");
    CHECK(with_particle("7", "으로") == "7로");
    CHECK(with_particle("1,300", "로") == "1,300으로");
}

TEST_CASE("a name that cannot be read as Korean takes 님") {
    CHECK(winner(Language::ko, "Alex") == "Alex 님이 이겼어요!");
    CHECK(winner(Language::ko, "Alex 2") == "Alex 2 님이 이겼어요!");
    CHECK(winner(Language::ko, "민지") == "민지가 이겼어요!");
    CHECK(winner(Language::ko, "민지 3") == "민지 3이 이겼어요!");
}

TEST_CASE("a name is never read as a pattern") {
    CHECK(winner(Language::en, "{0} {who} %s {") == "{0} {who} %s { wins!");
}

TEST_CASE("English has its ordinals") {
    std::string ordinals;
    for (const int number : {1, 2, 3, 4, 11, 12, 13, 21, 22, 103, 111}) ordinals += english_ordinal(number) + " ";
    CHECK(ordinals == "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 103rd 111th ");
}

TEST_CASE("numbers are grouped, and have a real minus") {
    CHECK(numeral(999) == "999");
    CHECK(numeral(1'420) == "1,420");
    CHECK(numeral(-1'000'000) == "−1,000,000");
    CHECK(minutes_and_seconds(125) == "2:05");
}
