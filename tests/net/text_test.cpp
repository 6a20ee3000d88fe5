#include <array>
#include <string>

#include "engine/core/assets.hpp"
#include "engine/core/json/value.hpp"
#include "net/entropy.hpp"
#include "net/fault.hpp"
#include "net/player_text.hpp"
#include "net/room_code.hpp"
#include "net/wire/line_buffer.hpp"
#include "tests/catch.hpp"

namespace hanpan::net::test {

TEST_CASE("a name is composed, trimmed, cut to length and rid of control characters") {
    CHECK(clean_name("\ufeff \u1106\u1175\u11ab\u110c\u1175\u3000\r\n") == "민지");
    CHECK(clean_name("Jose\u0301 👨‍👩‍👧") == "José 👨‍👩‍👧");
    CHECK(clean_name("a\x1b[2J\n\u2028\xff"
                     "b") == "a[2Jb");
    CHECK(clean_name(std::string(19, 'x') + " yz") == std::string(19, 'x'));
    CHECK(clean_name(" \t ").empty());
}

TEST_CASE("whatever is typed, a host accepts its clean form unchanged") {
    const std::array<std::string_view, 12> pieces{"a",      " ",      "\n",     "\x1b", "\xff",   "\u0301",
                                                  "\u1100", "\u1161", "\u11ab", "🎲",   "\u0958", "\u2029"};
    SeededDice whim(2);
    for (int trial = 0; trial < 3000; ++trial) {
        std::string typed;
        for (int length = whim.draw(100); length > 0; --length) typed += whim.one_of(pieces);
        const std::string clean = clean_name(typed);
        REQUIRE_FALSE((has_control_characters(clean) || is_longer_than(clean, longest_name)));
        REQUIRE(clean_name(clean) == clean);
    }
}

TEST_CASE("a room code is read in any case, and a computer's name is not taken for one") {
    CHECK(as_room_code(" kqＦtm\n") == "KQFTM");
    for (const char* typed : {"local", "KQFT", "KQFTMM", "kqftm:47846", ""}) CHECK_FALSE(as_room_code(typed));
    SystemDice dice;
    for (int trial = 0; trial < 100; ++trial) REQUIRE(as_room_code(draw_room_code(dice)));
}

TEST_CASE("the system's dice favour no face") {
    // With three quarters of 2^31 faces, a plain remainder would give the lowest third 3 draws in 8.
    constexpr int third = 1 << 29;
    constexpr int draws = 60'000;
    SystemDice dice;
    int low = 0;
    for (int draw = 0; draw < draws; ++draw) low += dice.draw(3 * third) < third ? 1 : 0;
    CHECK(low == Approx(draws / 3.0).margin(1000));
}

TEST_CASE("lines come out whole however the bytes were cut up") {
    SeededDice whim(4);
    std::string stream;
    for (int line = 0; line < 300; ++line)
        stream += std::string(whim.draw(2001), static_cast<char>('a' + line % 26)) + "\n";
    LineBuffer buffer(2000);
    std::string read;
    for (std::size_t at = 0; at < stream.size();) {
        const std::span<char> space = buffer.space();
        const std::size_t bytes = stream.copy(space.data(), whim.draw(static_cast<int>(space.size())) + 1, at);
        buffer.filled(bytes);
        at += bytes;
        while (const auto line = buffer.next_line()) read.append(*line).append("\n");
        REQUIRE_FALSE(buffer.has_overflowed());
    }
    CHECK(read == stream);
}

TEST_CASE("every fault has a sentence in each language") {
    CHECK(name_of(Fault::server_unreachable) == all_names<Fault>.back());
    for (const char* file : {"text/errors/en.json", "text/errors/ko.json"}) {
        const json::Value sentences = json::Value::parse(assets::find(assets::sentences(), file));
        CHECK(sentences.members().size() == count_of<Fault>);
        for (const Fault fault : every<Fault>) CHECK(sentences["error." + std::string(name_of(fault))].is_string());
    }
}

}  // namespace hanpan::net::test
