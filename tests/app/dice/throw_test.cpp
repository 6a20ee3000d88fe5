#include "app/dice/physics/throw.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>

#include "tests/catch.hpp"

using namespace hanpan;
using namespace hanpan::dice;

namespace {

constexpr float frame = 1.0F / 60;
constexpr Floor field{14, 6.9F};
constexpr Floor tray{5.2F, 3.1F};
constexpr Floor board{7.2F, 4.2F};

struct Set {
    std::vector<Shape> shapes;
    Floor floor;
};

std::vector<Wanted> roll(const Set& set, std::uint64_t seed) {
    SeededDice dice{~seed};
    std::vector<Wanted> wanted;
    wanted.reserve(set.shapes.size());
    for (const Shape shape : set.shapes) wanted.push_back({shape, dice.roll(static_cast<int>(shape))});
    return wanted;
}

float lowest_point(const Solid& solid, const Pose& pose) {
    const glm::vec3 up = glm::conjugate(pose.turn) * skyward;
    float lowest = 0;
    for (const glm::vec3& corner : solid.corners) lowest = std::min(lowest, glm::dot(corner, up));
    return pose.place.z + lowest - solid.rounding;
}

float angle_between(glm::quat one, glm::quat other) {
    return 2 * std::acos(std::min(1.0F, std::abs(glm::dot(one, other))));
}

/// These return the first rule that is broken, or nothing: millions of REQUIREs would take longer than the throws.
std::string fault_at_rest(const Flight& flight, int number, Floor floor) {
    const Solid& solid = solid_of(flight.shape);
    const Pose pose = flight.at(Throw::seconds);
    if ((pose.turn * solid.face(number).normal).z < 0.9998F) return "the wanted face is not flat on top";
    if ((pose.turn * solid.face(number).up).y < 0.9F) return "the number is not upright";
    if (std::abs(lowest_point(solid, pose)) > 0.01F) return "it does not lie on the floor";
    if (std::abs(pose.place.x) + solid.radius > floor.width / 2 + 1e-3F) return "it is beside the tray";
    if (std::abs(pose.place.y) + solid.radius > floor.depth / 2 + 1e-3F) return "it is above or below the tray";
    if (flight.pop(flight.rests) > 0 || flight.pop(flight.rests + 0.1F) < 0.9F) return "it does not pop on resting";
    if (flight.pop(Throw::seconds) > 1e-3F) return "it is still popping at the end";
    return "";
}

std::string fault_in_motion(const Flight& flight) {
    float turned = 0;
    Pose last = flight.at(0);
    for (int i = 1; i * frame < Throw::seconds; ++i) {
        const Pose pose = flight.at(i * frame);
        const float moved = glm::distance(pose.place, last.place);
        const float angle = angle_between(pose.turn, last.turn);
        if (moved > 0.5F || angle > 1) return "it jumps between two frames";
        if (i * frame > flight.rests && (moved > 0.03F || angle > 0.05F)) return "it snaps to rest";
        if (lowest_point(solid_of(flight.shape), pose) < -0.02F) return "it sinks into the floor";
        turned += angle;
        last = pose;
    }
    if (turned < 1.5F) return "it does not tumble";

    const std::vector<Knock> knocks = flight.knocks();
    if (knocks.size() < 2) return "it does not bounce";
    for (const Knock& knock : knocks) {
        if (knock.strength <= 0 || knock.strength > 1) return "a knock's strength is out of range";
        if (lowest_point(solid_of(flight.shape), flight.at(knock.time)) > 0.1F) return "it knocks in the air";
    }
    return "";
}

std::string fault_between(const Flight& left, const Flight& right) {
    if (left.at(Throw::seconds).place.x + 1 > right.at(Throw::seconds).place.x) return "they lie out of order";
    if (left.rests + 0.07F > right.rests) return "they do not come to rest one after the other";
    const float apart = solid_of(left.shape).radius + solid_of(right.shape).radius;
    for (int i = 0; right.leaves + i * frame * 0.7F < Throw::seconds; ++i) {
        const float time = right.leaves + i * frame * 0.7F;
        if (glm::distance(left.at(time).place, right.at(time).place) < 0.95F * apart) return "they overlap";
    }
    return "";
}

void check_throws(const Set& set, int throws, int first_seed = 0) {
    for (int seed = first_seed; seed < first_seed + throws; ++seed) {
        const std::vector<Wanted> wanted = roll(set, seed);
        const Throw made = throw_dice(wanted, set.floor, seed);
        REQUIRE(made.flights.size() == wanted.size());
        for (std::size_t die = 0; die < wanted.size(); ++die) {
            const Flight& flight = made.flights[die];
            std::string fault = fault_at_rest(flight, wanted[die].number, made.floor) + fault_in_motion(flight);
            for (std::size_t left = 0; left < die; ++left) fault += fault_between(made.flights[left], flight);
            if (!fault.empty()) FAIL("seed " << seed << ", die " << die << ": " << fault);
        }
        REQUIRE(made.flights.back().rests == Approx(1.1));
    }
}

}  // namespace

TEST_CASE("two D10s and two D12s tumble and come to rest from the left, flat on the wanted numbers") {
    check_throws({{Shape::d10, Shape::d10, Shape::d12, Shape::d12}, field}, 2000);
}

TEST_CASE("so do two D6s in a small tray") {
    check_throws({{Shape::d6, Shape::d6}, tray}, 2000);
}

TEST_CASE("so do two D6s on a board") {
    check_throws({{Shape::d6, Shape::d6}, board}, 2000);
}

TEST_CASE("so do the smaller sets") {
    check_throws({{Shape::d6}, tray}, 1000);
    check_throws({{Shape::d10}, field}, 300);
    check_throws({{Shape::d12, Shape::d12}, field}, 300);
    check_throws({{Shape::d10, Shape::d12, Shape::d12}, field}, 300);
}

TEST_CASE("a die that would just sit down is tossed again") {
    check_throws({{Shape::d10, Shape::d10, Shape::d12, Shape::d12}, field}, 1, 16'579);
}

TEST_CASE("a throw ends on a floor of any shape, however small") {
    const Floor floor = GENERATE(Floor{1, 1}, Floor{40, 1}, Floor{1, 40}, Floor{2, 0.5F}, Floor{90, 90});
    const std::size_t dice = GENERATE(std::size_t{1}, Throw::most_dice);
    const std::vector<Wanted> wanted(dice, {GENERATE(Shape::d6, Shape::d10), 6});
    const Throw made = throw_dice(wanted, floor, 1);
    CHECK(made.floor.width / made.floor.depth == Approx(floor.width / floor.depth));
    for (const Flight& flight : made.flights) CHECK(fault_at_rest(flight, 6, made.floor).empty());
}

TEST_CASE("the seed alone decides how the dice move, so their path gives no number away") {
    const auto path = [](int number, std::uint64_t seed) {
        const std::vector<Wanted> wanted{{Shape::d10, number}, {Shape::d12, number}};
        std::vector<glm::vec3> places;
        for (const Flight& flight : throw_dice(wanted, field, seed).flights) {
            for (const Pose& pose : flight.tumble.poses) places.push_back(pose.place);
        }
        return places;
    };
    CHECK((path(3, 7) == path(10, 7)));
    CHECK((path(3, 7) != path(3, 8)));
}

TEST_CASE("a throw that cannot be made is refused") {
    CHECK_THROWS_AS(throw_dice(std::vector<Wanted>{{Shape::d6, 7}}, tray, 1), std::out_of_range);
    CHECK_THROWS_AS(throw_dice(std::vector<Wanted>{{Shape::d10, 0}}, tray, 1), std::out_of_range);
    CHECK_THROWS_AS(throw_dice(std::vector<Wanted>(1), {0, 3}, 1), std::invalid_argument);
    CHECK_THROWS_AS(throw_dice(std::vector<Wanted>(Throw::most_dice + 1), field, 1), std::invalid_argument);
}
