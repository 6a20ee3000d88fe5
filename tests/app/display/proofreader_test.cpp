#include "tests/app/desk/proofreader.hpp"

#include "tests/app/display/sheet.hpp"
#include "tests/catch.hpp"

namespace hanpan::ui {

using Faults = std::vector<std::string>;

TEST_CASE("the proofreader finds each kind of fault, and no other") {
    Sheet sheet;
    Canvas& canvas = sheet.canvas;
    const auto read = [&] { return Proofreader(canvas, sheet.lines, sheet.textures); };
    canvas.text("Touchdown", {100, 100, 200, 20});
    canvas.text("First down", {100, 120, 200, 20});
    CHECK(read().misprints().empty());
    CHECK(read().clippings().empty());
    CHECK(read().collisions().empty());
    CHECK(read().half_covered().empty());

    SECTION("cut") {
        canvas.text("Interception", {100, 200, 30, 20});
        REQUIRE(read().misprints().size() == 1);
        CHECK(read().misprints().front().ends_with("...\" is cut short"));
    }
    SECTION("no glyph") {
        canvas.text("\U0010fffd", {100, 200, 200, 20});
        CHECK(read().misprints().size() == 1);
    }
    SECTION("over the edge") {
        canvas.text("Safety", {1260, 200, 200, 20});
        CHECK(read().clippings() == Faults{"\"Safety\" is clipped"});
    }
    SECTION("overlapping, in a cached layer too") {
        canvas.cached("layer", {0, 0, 400, 400}, [&] { canvas.text("Punt", {150, 96, 200, 20}); });
        CHECK(read().collisions() == Faults{"\"Touchdown\" runs into \"Punt\""});
    }
    SECTION("half covered") {
        canvas.fill({150, 100, 200, 20}, theme::gold);
        CHECK(read().half_covered() == Faults{"\"Touchdown\" is half covered"});
    }
    SECTION("what a dialog hides is not in its way") {
        canvas.fill({0, 0, 1280, 800}, theme::well.faded(0.78F));
        canvas.text("Leave?", {100, 100, 200, 20});
        CHECK(read().collisions().empty());
    }
}

}  // namespace hanpan::ui
