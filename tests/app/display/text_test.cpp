#include "tests/app/display/sheet.hpp"
#include "tests/catch.hpp"

namespace hanpan::ui {
namespace {

const std::string long_name = "Wolfgang Wimbledon W";

}  // namespace

TEST_CASE("a name gives way before the end of its sentence does") {
    Sheet sheet;
    const std::string sentence = long_name + " pays 3 coins.";
    sheet.canvas.text(sentence, {0, 0, 150, 20});
    CHECK(sheet.lines.back().is_cut);

    const auto names = sheet.canvas.naming({"Wolfgang", long_name});
    CHECK(sheet.canvas.text(sentence, {0, 0, 150, 20}) <= 150);
    CHECK_FALSE(sheet.lines.back().is_cut);
    CHECK(sheet.lines.back().letters.starts_with(U"Wolf"));
    CHECK(sheet.lines.back().letters.ends_with(U"... pays 3 coins."));

    sheet.canvas.paragraph(sentence, {0, 0, 90, 40});
    CHECK_FALSE(sheet.lines.back().is_cut);
    CHECK(sheet.lines.back().letters.ends_with(U"coins."));
}

TEST_CASE("a text with no room even for the shortest names is cut inside its box") {
    Sheet sheet;
    const auto names = sheet.canvas.naming({long_name});
    CHECK(sheet.canvas.text(long_name + " pays 3 coins.", {0, 0, 60, 20}) <= 60);
    CHECK(sheet.lines.back().is_cut);
    CHECK(sheet.canvas.paragraph(long_name + " pays 3 coins to the bank.", {0, 0, 60, 20}) <= 21);
    CHECK(sheet.lines.back().is_cut);
}

TEST_CASE("emoji have glyphs, and the marks between them take no room") {
    Sheet sheet;
    for (const char32_t letter : std::u32string(U"a가é−😀🎲❤"))
        CHECK_FALSE(sheet.textures.glyph(letter, 16, true).is_missing);
    CHECK(sheet.textures.glyph(0x10fffd, 16, true).is_missing);
    CHECK(sheet.canvas.text_width("❤\ufe0f👍🏽") == sheet.canvas.text_width("❤👍"));
}

}  // namespace hanpan::ui
