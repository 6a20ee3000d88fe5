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
    left_shift, right_shift, left_control, right_control, other,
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

struct KeyPress {
    Key key = Key::none;
    bool with_shift = false;
};

struct Click {
    Vec2 at;
};

struct Scroll {
    float notches = 0;  ///< Positive is up.
};

/// Typed, or pasted.
struct Typed {
    std::u32string letters;
};

using Event = std::variant<std::monostate, KeyPress, Click, Scroll, Typed>;

struct Gamepad {
    Vec2 stick;  ///< Or the direction pad: right and down, each from -1 to 1.
    bool is_button_held = false;
};

/// The keyboard, mouse and gamepads as they are now. A window that is not in front holds no keys.
struct Devices {
    Vec2 pointer{-1, -1};
    bool is_dragging = false;  ///< The left button is down.
    std::bitset<static_cast<std::size_t>(Key::other) + 1> held;
    std::vector<Gamepad> gamepads;
};

}  // namespace hanpan::ui
