#include "app/games/dodge/controls.hpp"

#include "app/games/dodge/prediction.hpp"
#include "engine/dodge/motion.hpp"
#include "tests/catch.hpp"

namespace hanpan::dodge {
namespace {

using ui::Key;

struct Desk {
    explicit Desk(const Seats& seats) { controls.seat(seats); }

    Input held_by(int seat) const { return controls.held_by(Seat{seat}, devices); }
    void hold(std::initializer_list<Key> keys) {
        devices.held.reset();
        for (const Key key : keys) devices.held.set(static_cast<std::size_t>(key));
    }

    ui::Devices devices;
    Controls controls;
};

TEST_CASE("a player alone steers with either set of keys, and opposite keys cancel") {
    Desk desk({Seat{3}});
    desk.hold({Key::w, Key::right, Key::right_shift});
    CHECK(desk.held_by(3) == Input{{1, -1}, true});
    desk.hold({Key::a, Key::left, Key::down});
    CHECK(desk.held_by(3) == Input{{-1, 1}});
    desk.hold({Key::a, Key::right});
    CHECK(desk.held_by(3) == Input{});
}

TEST_CASE("two share a keyboard with a slow key each, and the first keeps WASD when the second takes a lower seat") {
    Desk desk({Seat{3}});
    desk.controls.seat({Seat{1}, Seat{3}});
    desk.hold({Key::s, Key::left_shift, Key::left});
    CHECK(desk.held_by(3) == Input{{0, 1}, true});
    CHECK(desk.held_by(1) == Input{{-1, 0}});
}

TEST_CASE("a stick gives one of eight directions, and none near its middle") {
    Desk desk({Seat{0}});
    const auto pushed = [&](ui::Vec2 stick) {
        desk.devices.gamepads = {{stick}};
        return desk.held_by(0);
    };
    CHECK(pushed({0.2F, -0.2F}) == Input{});
    CHECK(pushed({1, 0.3F}) == Input{{1, 0}});
    CHECK(pushed({-0.4F, 0.4F}) == Input{{-1, 1}});
}

TEST_CASE("the pointer leads only the first player, who slows down near it") {
    const Desk desk({Seat{0}, Seat{1}});
    const auto led = [&](int seat, ui::Vec2 way) { return desk.controls.held_by(Seat{seat}, desk.devices, way); };
    CHECK(led(0, {300, -40}) == Input{{1, 0}});
    CHECK(led(0, {-10, 10}) == Input{{-1, 1}, true});
    CHECK(led(1, {300, -40}) == Input{});
}

TEST_CASE("a ball comes to rest at the pointer, also when a frame lasts three ticks") {
    const Desk desk({Seat{0}});
    const Tick frame = GENERATE(1, 2, 3);
    SeededDice dice(1);
    for (int trial = 0; trial < 200; ++trial) {
        const Point goal{units(100 + dice.draw(800)), units(100 + dice.draw(550))};
        Point ball = field_centre;
        const auto held = [&] { return desk.controls.held_by(Seat{0}, desk.devices, in_units(goal - ball)); };
        for (Tick tick = 0; tick < seconds(2); tick += frame) ball = moved(ball, held(), frame);
        REQUIRE(held() == Input{});
        REQUIRE(in_units(goal - ball).length() < 7);
    }
}

TEST_CASE("each gamepad makes room for one more player, and goes to the last to have come") {
    Desk desk({Seat{0}, Seat{1}});
    CHECK_FALSE(desk.controls.has_room(desk.devices));
    desk.devices.gamepads = {{{0, 1}, true}};
    CHECK(desk.controls.has_room(desk.devices));
    CHECK(desk.held_by(1) == Input{{0, 1}, true});

    desk.controls.seat({Seat{0}, Seat{1}, Seat{2}});
    CHECK(desk.held_by(1) == Input{});
    CHECK(desk.held_by(2) == Input{{0, 1}, true});
}

}  // namespace
}  // namespace hanpan::dodge
