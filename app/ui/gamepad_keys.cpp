#include "app/ui/gamepad_keys.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/named.hpp"

namespace hanpan::ui {
namespace {

using namespace std::chrono_literals;

constexpr std::array presses{
    KeyPress{.key = Key::enter, .button = PadButton::a},
    KeyPress{.key = Key::escape, .button = PadButton::b},
    KeyPress{.key = Key::space, .button = PadButton::x},
    KeyPress{.key = Key::other, .button = PadButton::y},
    KeyPress{.key = Key::tab, .with_shift = true, .button = PadButton::left_bumper},
    KeyPress{.key = Key::tab, .button = PadButton::right_bumper},
    KeyPress{.key = Key::f1, .button = PadButton::back},
    KeyPress{.key = Key::escape, .button = PadButton::start},
};

/// A stick lets go nearer its middle than it takes hold, so that a trembling thumb is one press.
Key arrow_of(Vec2 stick, Key held) {
    constexpr float takes_hold = 0.6F;
    constexpr float lets_go = 0.35F;
    const std::array<std::pair<Key, float>, 4> pushes{
        {{Key::left, -stick.x}, {Key::right, stick.x}, {Key::up, -stick.y}, {Key::down, stick.y}}};
    for (const auto& [arrow, push] : pushes) {
        if (arrow == held && push > lets_go) return held;
    }
    const auto [arrow, push] = std::ranges::max(pushes, {}, &std::pair<Key, float>::second);
    return push > takes_hold ? arrow : Key::none;
}

}  // namespace

std::vector<KeyPress> GamepadKeys::read(std::span<const Gamepad> gamepads, Time now) {
    Vec2 stick;
    std::uint32_t buttons = 0;
    for (const Gamepad& gamepad : gamepads) {
        if (gamepad.stick.length() > stick.length()) stick = gamepad.stick;
        buttons |= gamepad.buttons;
    }

    std::vector<KeyPress> pressed;
    const Key before = std::exchange(arrow_, arrow_of(stick, arrow_));
    if (arrow_ != Key::none && (arrow_ != before || now >= repeats_at_)) {
        pressed.push_back({.key = arrow_, .button = PadButton::direction});
        repeats_at_ = now + (arrow_ != before ? 400ms : 110ms);
    }
    const std::uint32_t new_buttons = buttons & ~std::exchange(buttons_, buttons);
    for (const KeyPress& press : presses) {
        if ((new_buttons >> static_cast<int>(press.button) & 1) != 0) pressed.push_back(press);
    }
    return pressed;
}

PadButton button_for(Key key) {
    const auto found = std::ranges::find(presses, key, &KeyPress::key);
    return found == presses.end() ? PadButton::none : found->button;
}

std::string_view button_name(PadButton button) {
    constexpr auto printed = names("A", "B", "X", "Y", "LB", "RB", "Back", "Start", "", "");
    return printed[static_cast<std::size_t>(button)];
}

}  // namespace hanpan::ui
