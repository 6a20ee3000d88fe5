#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "app/ui/geometry.hpp"

namespace hanpan::ui {

/// Keys by what is printed on them, whatever the input method makes of them.
enum class Key : std::uint8_t {
    // clang-format off
    none,
    a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    n0, n1, n2, n3, n4, n5, n6, n7, n8, n9,
    comma, period, slash, semicolon, minus, equal, left_bracket, right_bracket, space,
    enter, escape, tab, backspace, del, home, end, page_up, page_down, left, right, up, down,
    left_shift, right_shift, left_control, right_control, insert, f1, f2, f3, f11, other,
    // clang-format on
};

constexpr Key digit_key(int digit) {
    return static_cast<Key>(static_cast<int>(Key::n0) + digit);
}

/// Whether a text field would take the key for itself.
constexpr bool types_text(Key key) {
    return key >= Key::a && key <= Key::space;
}

/// As its cap shows it: "A", "7", "Enter".
std::string_view key_name(Key key);

/// By their names on an Xbox controller, in the order that it numbers them.
enum class PadButton : std::uint8_t { a, b, x, y, left_bumper, right_bumper, back, start, direction, none };

/// A gamepad works the screens by pressing keys too: see gamepad_keys.hpp.
struct KeyPress {
    Key key = Key::none;
    bool with_shift = false;
    bool with_control = false;  ///< Or Command.
    PadButton button = PadButton::none;
};

struct Click {
    Vec2 at;
    int count = 1;  ///< 2 for the second of a double click.
    bool with_shift = false;
};

struct Scroll {
    float notches = 0;  ///< Positive is up.
};

struct Typed {
    std::u32string letters;
    bool is_pasted = false;
};

/// The window's close button.
struct Close {};

using Event = std::variant<std::monostate, KeyPress, Click, Scroll, Typed, Close>;

struct Gamepad {
    Vec2 stick;  ///< Or the direction pad: right and down, each from -1 to 1.
    bool is_button_held = false;
    std::uint32_t buttons = 0;  ///< A bit for each that is held, as PadButton numbers them.
};

/// The keyboard, mouse and gamepads as they are now. A window that is not in front holds no keys.
struct Devices {
    Vec2 pointer{-1, -1};
    bool is_dragging = false;  ///< The left button is down.
    std::bitset<static_cast<std::size_t>(Key::other) + 1> held;
    std::vector<Gamepad> gamepads;
    bool is_in_front = true;
    bool is_gamepad_in_use = false;  ///< It was touched after the keyboard and the mouse.

    bool holds(Key key) const { return held[static_cast<std::size_t>(key)]; }
};

}  // namespace hanpan::ui
