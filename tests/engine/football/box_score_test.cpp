#include "tests/catch.hpp"
#include "tools/football/study.hpp"

namespace hanpan::football {
namespace {

TEST_CASE("two normal bots come within a tenth of the NFL's figures") {
    for (const Figure& figure : box_score_of(Level::normal, 400).main_figures()) {
        INFO(figure.name);
        CHECK(figure.ours == Approx(figure.nfl).epsilon(0.1));
    }
}

}  // namespace
}  // namespace hanpan::football
