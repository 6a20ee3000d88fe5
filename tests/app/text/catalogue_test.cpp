#include "app/text/catalogue.hpp"

#include <algorithm>
#include <set>

#include "app/text/keyboard.hpp"
#include "app/text/table_talk.hpp"
#include "app/text/unicode.hpp"
#include "engine/core/assets.hpp"
#include "engine/core/json/value.hpp"
#include "engine/games.hpp"
#include "net/table_options.hpp"
#include "tests/catch.hpp"

using namespace hanpan;
using namespace hanpan::text;

namespace {

const auto& english() {
    return Catalogue::of(Language::en).patterns();
}

const auto& korean() {
    return Catalogue::of(Language::ko).patterns();
}

std::set<std::string> keys_of(const auto& patterns) {
    std::set<std::string> keys;
    for (const auto& [key, pattern] : patterns) keys.insert(key);
    return keys;
}

}  // namespace

TEST_CASE("both catalogues have the same keys") {
    std::vector<std::string> in_only_one;
    std::ranges::set_symmetric_difference(keys_of(english()), keys_of(korean()), std::back_inserter(in_only_one));
    CAPTURE(in_only_one);
    CHECK(in_only_one.empty());
}

TEST_CASE("no two files give the same key") {
    std::size_t given = 0;
    for (const assets::Asset& file : assets::sentences()) given += json::Value::parse(file.bytes).members().size();
    CHECK(given == english().size() + korean().size());
}

TEST_CASE("the English catalogue has no Hangul") {
    for (const auto& [key, pattern] : english()) {
        INFO(key);
        CHECK_FALSE(has_hangul(pattern));
    }
}

TEST_CASE("English trails off with three full stops, since the font's ellipsis floats at mid height") {
    for (const auto& [key, pattern] : english()) {
        INFO(key);
        CHECK(pattern.find("…") == std::string::npos);
    }
}

TEST_CASE("a Korean particle after a blank is left to the pattern, so that it agrees") {
    for (const auto& [key, pattern] : korean()) {
        INFO(key << ": " << pattern);
        const std::string sentence = pattern + ' ';
        for (const std::string particle : {"이", "가", "은", "는", "을", "를", "과", "와", "로", "으로"}) {
            CHECK(sentence.find("}" + particle + " ") == std::string::npos);
            CHECK(sentence.find("(" + particle + ")") == std::string::npos);
        }
    }
}

TEST_CASE("every game has the sentences that the home screen and the lobby need") {
    const Catalogue& say = Catalogue::of(Language::en);
    for (const Rules* game : all_games()) {
        const std::string id(game->info().id);
        CHECK_NOTHROW(say.word(id, "name") + say.word(id, "pitch"));
        for (const Option& option : game->info().options) {
            CHECK_NOTHROW(option_name(say, id, option));
            for (int value = option.least; value <= option.most; ++value)
                CHECK_NOTHROW(option_value(say, id, option, value));
        }
    }
}

TEST_CASE("every option of a game or of the table says what it does") {
    const Catalogue& say = Catalogue::of(Language::en);
    for (const Option& option : net::table_options()) CHECK_NOTHROW(option_help(say, "", option));
    for (const Rules* game : all_games()) {
        const Options options = game->usual_options();
        for (const Option& option : options.offered()) CHECK_NOTHROW(option_help(say, game->info().id, option));
    }
}

TEST_CASE("a room code can be typed in Hangul mode") {
    CHECK(as_latin_keys(U"ㅏㅂㄹ스") == U"kqftm");
    CHECK(as_latin_keys(U"왔닭") == U"dhktekfr");
    CHECK(as_latin_keys(U"192.168.0.7") == U"192.168.0.7");
}
