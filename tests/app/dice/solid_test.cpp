#include "app/dice/physics/solid.hpp"

#include <algorithm>

#include "tests/catch.hpp"

using namespace hanpan::dice;

TEST_CASE("opposite faces add up to one more than the highest") {
    const Shape shape = GENERATE(Shape::d6, Shape::d10, Shape::d12);
    const Solid& solid = solid_of(shape);
    const int sides = static_cast<int>(shape);
    REQUIRE(std::ssize(solid.faces) == sides);
    for (int one = 1; one <= sides; ++one) {
        for (int other = 1; other <= sides; ++other) {
            const float alike = glm::dot(solid.face(one).normal, solid.face(other).normal);
            CHECK((alike < -0.999F) == (one + other == sides + 1));
            CHECK((alike > 0.999F) == (one == other));
        }
    }
}

TEST_CASE("the faces are squares, kites and pentagons, all of one size") {
    const Shape shape = GENERATE(Shape::d6, Shape::d10, Shape::d12);
    const Solid& solid = solid_of(shape);
    for (const Face& face : solid.faces) {
        CHECK(face.corners.size() == (shape == Shape::d12 ? 5 : 4));
        CHECK(face.room == Approx(solid.face(1).room).epsilon(1e-3));
    }
}

TEST_CASE("the odd numbers of a D10 meet at one tip") {
    for (int number = 1; number <= 10; ++number) {
        CHECK((solid_of(Shape::d10).face(number).normal.z > 0) == (number % 2 == 1));
    }
}

TEST_CASE("turning a die to show any number leaves its body where it was") {
    const Solid& solid = solid_of(GENERATE(Shape::d6, Shape::d10, Shape::d12));
    const glm::quat turn = glm::angleAxis(GENERATE(range(1, 21)) * 0.7F, glm::normalize(glm::vec3{1, 2, 0.4F}));
    for (int number = 1; number <= std::ssize(solid.faces); ++number) {
        const glm::quat symmetry = solid.symmetry_showing(number, turn);
        CHECK(solid.top_number(turn * symmetry) == number);
        const auto lands_on_a_corner = [&](glm::vec3 moved) {
            return std::ranges::any_of(
                solid.corners, [&](glm::vec3 corner) { return glm::distance(symmetry * moved, corner) < 1e-4F; });
        };
        CHECK(std::ranges::all_of(solid.corners, lands_on_a_corner));
    }
}
