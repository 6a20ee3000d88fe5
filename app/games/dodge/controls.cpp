#include "app/games/dodge/controls.hpp"

#include <algorithm>
#include <array>

namespace hanpan::dodge {
namespace {

using ui::Key;
using ui::Vec2;

struct Keys {
    Key left;
    Key right;
    Key up;
    Key down;
    Key slow;
};

constexpr std::array keyboard_halves{Keys{Key::a, Key::d, Key::w, Key::s, Key::left_shift},
                                     Keys{Key::left, Key::right, Key::up, Key::down, Key::right_shift}};

/// In field units. A ball slows as it nears the pointer, so that it comes to rest there rather than shaking about it.
constexpr float creeps_within = 24;
constexpr float arrived_within = 6;

/// One of eight directions, each with an equal slice of the stick's circle, or none near its middle.
Input input_of(Vec2 push, bool is_slow) {
    constexpr float dead_zone = 0.35F;
    constexpr float sine_of_half_a_slice = 0.383F;
    const Vec2 way = push.length() < dead_zone ? Vec2{} : push.unit();
    const auto step = [](float part) -> std::int8_t {
        return std::abs(part) < sine_of_half_a_slice ? 0 : part > 0 ? 1 : -1;
    };
    return {{step(way.x), step(way.y)}, is_slow};
}

}  // namespace

void Controls::seat(const Seats& seats) {
    seats_.erase_if([&](Seat seat) { return !seats.contains(seat); });
    for (const Seat seat : seats) {
        if (!seats_.contains(seat)) seats_.push_back(seat);
    }
}

Input Controls::held_by(Seat seat, const ui::Devices& devices, std::optional<Vec2> to_pointer) const {
    const auto is_held = [&](Key key) { return devices.held[static_cast<std::size_t>(key)]; };
    const bool is_alone = seats_.size() == 1;
    const int place = place_of(seat);
    Vec2 push;
    bool is_slow = false;
    for (int half = 0; half < std::ssize(keyboard_halves); ++half) {
        if (!is_alone && half != place) continue;
        const Keys& keys = keyboard_halves[half];
        const auto axis = [&](Key less, Key more) { return static_cast<float>(is_held(more) - is_held(less)); };
        push += Vec2{axis(keys.left, keys.right), axis(keys.up, keys.down)};
        is_slow |= is_held(keys.slow);
    }
    const int pads = static_cast<int>(std::ssize(devices.gamepads));
    const int first_with_pad = std::max(0, static_cast<int>(seats_.size()) - pads);
    for (int pad = 0; pad < pads; ++pad) {
        if (!is_alone && first_with_pad + pad != place) continue;
        push += devices.gamepads[pad].stick;
        is_slow |= devices.gamepads[pad].is_button_held;
    }
    if (to_pointer && has_mouse(seat) && to_pointer->length() > arrived_within) {
        push += to_pointer->unit();
        is_slow |= to_pointer->length() < creeps_within;
    }
    return input_of(push, is_slow);
}

std::string_view Controls::device_of(Seat seat) const {
    constexpr auto by_place = names("letters", "arrows", "gamepad");
    return seats_.size() == 1 ? "any" : by_place[std::min(place_of(seat), 2)];
}

int Controls::place_of(Seat seat) const {
    return static_cast<int>(std::ranges::find(seats_, seat) - seats_.begin());
}

}  // namespace hanpan::dodge
