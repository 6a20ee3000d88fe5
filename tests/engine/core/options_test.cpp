#include "engine/core/options.hpp"

#include "engine/core/json/codec.hpp"
#include "engine/core/rules.hpp"
#include "tests/catch.hpp"

using namespace hanpan;

namespace {

const std::array offered{Option::number("minutes", 3, 15, 8), Option::word("first", First::fixed),
                         Option::toggle("teams", 4)};

std::string written(const Options& options) {
    std::string text;
    json::Writer out(text);
    options.write(out);
    return text;
}

}  // namespace

TEST_CASE("an option is read however it is typed") {
    Options options(offered);
    CHECK(written(options) == R"({"minutes":8,"first":"fixed","teams":false})");
    options.set(" Minutes = 15\r");
    options.set("FIRST=Random");
    options.set("teams=yes");
    CHECK(written(options) == R"({"minutes":15,"first":"random","teams":true})");

    Options copy(offered);
    copy.set_all(json::Value::parse(written(options)));
    CHECK(written(copy) == written(options));
}

TEST_CASE("a wrong option is told what would do") {
    Options options(offered);
    CHECK_THROWS_WITH(options.set("minutes=16"), "the option minutes takes 3 to 15");
    CHECK_THROWS_WITH(options.set("first=me"), "the option first takes fixed or random");
    CHECK_THROWS_WITH(options.set("colour=red"), "no such option; this game has minutes, first, teams");
    CHECK_THROWS_AS(options.set("minutes"), BadSetup);
}

TEST_CASE("an option may need a full table") {
    Options options(offered);
    CHECK(options.unfit_for(3) == nullptr);
    options.set("teams=on");
    CHECK(options.unfit_for(3) == &offered[2]);
    CHECK(options.unfit_for(4) == nullptr);
}
