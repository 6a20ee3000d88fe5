#include "tests/catch.hpp"
#include "tools/football/study.hpp"

namespace hanpan::football {
namespace {

void check_within(const std::vector<Figure>& figures, double part) {
    for (const Figure& figure : figures) {
        INFO(figure.name << ": " << figure.ours << ", and " << figure.nfl << " in the NFL");
        CHECK(std::abs(figure.ours / figure.nfl - 1) <= part);
    }
}

TEST_CASE("two normal bots come within a tenth of the NFL's figures, and within a fifth of its finer ones") {
    const BoxScore box = box_score_of(Level::normal, 5000);
    check_within(box.main_figures(), 0.1);
    check_within(box.finer_figures(), 0.2);
}

TEST_CASE("a few games between hard bots come near the NFL's figures", "[figures]") {
    check_within(box_score_of(Level::hard, 120).main_figures(), 0.2);
}

// It takes half a minute's games to measure the punts and third downs well enough for this.
TEST_CASE("two hard bots come within a tenth of the NFL's figures", "[.slow]") {
    check_within(box_score_of(Level::hard, 1000).main_figures(), 0.1);
}

TEST_CASE("no card is dead: each is a tenth of best play somewhere") {
    const auto hours = finest_hours();
    for (CardGroup cards : {plays, defense_cards}) {
        for (Card card : cards) {
            INFO(name_of(card));
            CHECK(hours[card].share >= 0.1F);
        }
    }
}

}  // namespace
}  // namespace hanpan::football
