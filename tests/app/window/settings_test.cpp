#include "app/settings.hpp"

#include <fstream>

#include "tests/catch.hpp"
#include "tests/scratch_folder.hpp"

using namespace hanpan;
namespace fs = std::filesystem;

namespace {

struct Home {
    ScratchFolder scratch;
    fs::path folder = scratch.path;
    fs::path file = folder / "settings.json";

    void put(const std::string& text) const { std::ofstream(file, std::ios::binary) << text; }
};

}  // namespace

TEST_CASE_METHOD(Home, "settings are kept between runs") {
    Settings first(folder, {});
    first.choose(&Choices::name, std::string("민지"));
    first.choose(&Choices::language, std::string("ko"));
    first.choose(&Choices::animations, false);
    first.choose(&Choices::sound, false);
    CHECK_FALSE(first.take_notice());
    CHECK(contents_of(file) == R"({"format":1,"name":"민지","language":"ko","animations":false,"sound":false})"
                               "\n");

    const Settings second(folder, {});
    CHECK(second.name() == "민지");
    CHECK(second.language() == text::Language::ko);
    CHECK_FALSE(second.animations());
    CHECK_FALSE(second.sound());
}

TEST_CASE_METHOD(Home, "a flag lasts for one run, or until the player chooses") {
    Settings flagged(folder, {.name = "Alex", .animations = false});
    CHECK(flagged.name() == "Alex");
    flagged.choose(&Choices::name, std::string("José"));
    CHECK(flagged.name() == "José");
    CHECK_FALSE(flagged.animations());
    CHECK(Settings(folder, {}).animations());
}

TEST_CASE_METHOD(Home, "a settings file with a BOM and CRLF is read") {
    put("\xEF\xBB\xBF{\r\n  \"format\": 1,\r\n  \"name\": \" Alex \",\r\n  \"language\": \" KO\"\r\n}\r\n");
    Settings settings(folder, {});
    CHECK(settings.name() == "Alex");
    CHECK(settings.language() == text::Language::ko);
    CHECK_FALSE(settings.take_notice());
}

TEST_CASE_METHOD(Home, "a language may be spelt in full-width letters, or as a locale") {
    using enum text::Language;
    for (const auto& [spelling, language] :
         {std::pair{"ko.", ko}, {"ｋｏ", ko}, {"ko_KR.UTF-8", ko}, {"ko-KR", ko}, {"ＥＮ", en}, {"en_US", en}}) {
        put(std::string(R"({"language":")") + spelling + "\"}");
        Settings settings(folder, {});
        CHECK(settings.language() == language);
        CHECK_FALSE(settings.take_notice());
    }
}

TEST_CASE_METHOD(Home, "an unknown language is reported, and the other settings hold") {
    const std::string spelling = GENERATE("fr", "kor", "한국어", ".ko");
    const std::string contents = R"({"name":"민지","language":")" + spelling + "\"}";
    put(contents);
    Settings settings(folder, {});
    CHECK(settings.take_notice().value().trouble == storage::Trouble::unknown_language);
    CHECK(settings.language() == text::system_language());
    CHECK(settings.name() == "민지");
    CHECK(contents_of(file) == contents);
}

TEST_CASE_METHOD(Home, "a broken settings file is set aside, and so is the next") {
    for (const auto& [broken, aside] :
         {std::pair{"{\"name\": ", "settings.json.broken"}, {"{\"sound\": 3}", "settings.json.broken2"}}) {
        put(broken);
        Settings settings(folder, {});
        const auto notice = settings.take_notice();
        REQUIRE(notice);
        CHECK(notice->trouble == storage::Trouble::set_aside);
        settings.choose(&Choices::sound, false);
        CHECK(contents_of(folder / aside) == broken);
    }
}

TEST_CASE_METHOD(Home, "a newer settings file is never written over") {
    put(R"({"format":2})");
    Settings settings(folder, {});
    settings.choose(&Choices::sound, false);
    CHECK_FALSE(settings.sound());
    CHECK(settings.take_notice().value().trouble == storage::Trouble::unreadable);
    CHECK(contents_of(file) == R"({"format":2})");
}

TEST_CASE_METHOD(Home, "a folder that cannot be written is reported once") {
    put("");
    Settings settings(file / "below a file", {});
    settings.choose(&Choices::sound, false);
    CHECK(settings.take_notice().value().trouble == storage::Trouble::cannot_save);
    settings.choose(&Choices::sound, true);
    CHECK_FALSE(settings.take_notice());
}

TEST_CASE_METHOD(Home, "a file from before the comfort settings opens whole, and keeps what it held") {
    put(R"({"format":1,"name":"민지","language":"ko","animations":false,"sound":false})");
    Settings settings(folder, {});
    CHECK(settings.is_name_chosen());
    CHECK((settings.volume() == 100 && settings.animation_speed() == 100 && settings.scale() == 0));
    CHECK_FALSE((settings.full_screen() || settings.reduced_motion()));
    settings.choose(&Choices::volume, 40);
    CHECK(contents_of(file) ==
          R"({"format":1,"name":"민지","language":"ko","animations":false,"sound":false,"volume":40})"
          "\n");
}

TEST_CASE_METHOD(Home, "a number beyond its range counts as the nearest within it") {
    put(R"({"name":" ","volume":900,"animation_speed":0,"scale":1})");
    const Settings settings(folder, {});
    CHECK((settings.volume() == 100 && settings.animation_speed() == 50 && settings.scale() == 80));
    CHECK_FALSE(settings.is_name_chosen());
}
