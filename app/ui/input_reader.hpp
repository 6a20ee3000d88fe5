#pragma once

#include <chrono>
#include <vector>

#include "app/ui/gamepad_keys.hpp"

namespace sf {
class Event;
}

namespace hanpan::ui {

/// Turns SFML's events into the program's own, and keeps track of what is held down.
class InputReader {
public:
    const Devices& devices() const { return devices_; }

    /// Gives no event for one that only changes the devices.
    Event take(const sf::Event& event, float pixels_per_unit);
    std::vector<KeyPress> read_gamepads();
    /// For when the window will not be told of keys that come up.
    void release_keys() { devices_.held.reset(); }

private:
    using Clock = std::chrono::steady_clock;

    Event press(const sf::Event& event);
    Event release(Key key);
    Click click();

    Devices devices_;
    GamepadKeys gamepad_keys_;
    Key full_screen_key_ = Key::none;
    Click last_click_;
    Clock::time_point clicked_at_;
};

}  // namespace hanpan::ui
