#pragma once

#include <chrono>
#include <span>
#include <string_view>
#include <vector>

#include "app/ui/input.hpp"

namespace hanpan::ui {

/// Turns gamepads into the keys that work every screen: the stick is the arrows, A is Enter, X is Space, B and Start
/// are Escape, the bumpers are Tab, and Back is F1.
class GamepadKeys {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// What has been pressed since the last call. A direction that is held repeats, and a button does not.
    std::vector<KeyPress> read(std::span<const Gamepad> gamepads, Time now);

private:
    std::uint32_t buttons_ = 0;
    Key arrow_ = Key::none;
    Time repeats_at_;
};

/// The button that presses a key, or none.
PadButton button_for(Key key);
/// As it is printed on the gamepad.
std::string_view button_name(PadButton button);

}  // namespace hanpan::ui
