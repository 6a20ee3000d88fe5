#pragma once

#include <optional>

#include "app/ui/input.hpp"
#include "engine/core/terms.hpp"

namespace hanpan::dodge {

/// Who steers with what at one computer. A player alone may use any keys or gamepad. Of several, the first has WASD
/// and the left Shift, the second the arrows and the right Shift, and the gamepads go to the last to have come.
/// The first also has the mouse.
class Controls {
public:
    /// Follows the seats that are played here. Those who were here already keep their keys.
    void seat(const Seats& seats);

    /// In the order that they came.
    const Seats& seats() const { return seats_; }
    bool has_room(const ui::Devices& devices) const { return seats_.size() < 2 + devices.gamepads.size(); }

    /// `to_pointer` is the way from the seat's ball to the pointer, in field units, while that leads it.
    Input held_by(Seat seat, const ui::Devices& devices, std::optional<ui::Vec2> to_pointer = {}) const;
    bool has_mouse(Seat seat) const { return place_of(seat) == 0; }
    /// The last part of the key of the sentence that names what this seat steers with.
    std::string_view device_of(Seat seat) const;

private:
    int place_of(Seat seat) const;

    Seats seats_;
};

}  // namespace hanpan::dodge
