#include "engine/core/calibration.hpp"

#include <vector>

#include "tests/catch.hpp"

namespace hanpan {
namespace {

/// Four games in which seat 0 was given 75%.
Calibration after_wins(int wins) {
    Calibration calibration;
    const std::vector<Chances> said{{0.75F, 0.25F}};
    for (int game = 0; game < 4; ++game) calibration.add_game(said, Outcome{{Seat{game < wins ? 0 : 1}}});
    return calibration;
}

TEST_CASE("the gap is how far the wins were from the chances given") {
    CHECK(after_wins(3).worst_gap() == Approx(0).margin(1e-6));
    CHECK(after_wins(1).worst_gap() == Approx(0.5));
    CHECK(after_wins(1).tenths()[7].won() == Approx(0.25));
    CHECK(after_wins(1).tenths()[2].won() == Approx(0.75));
}

TEST_CASE("calibrations add up") {
    Calibration both = after_wins(2);
    both += after_wins(4);
    CHECK(both.tenths()[7].count == 8);
    CHECK(both.worst_gap() == Approx(0).margin(1e-6));
}

TEST_CASE("a certain win falls in the last tenth") {
    Calibration calibration;
    calibration.add_game(std::vector<Chances>{{1, 0}}, Outcome{{Seat{0}}});
    CHECK(calibration.tenths().back().count == 1);
}

TEST_CASE("winners share a win, and everybody shares a draw") {
    CHECK(chances_of(Outcome{{Seat{0}, Seat{2}}}, 3) == Chances{0.5F, 0, 0.5F});
    CHECK(chances_of(Outcome{}, 2) == Chances{0.5F, 0.5F});
}

}  // namespace
}  // namespace hanpan
