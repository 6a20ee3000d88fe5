#include "app/ui/input_reader.hpp"

#include <SFML/Window/Event.hpp>
#include <algorithm>
#include <utility>

namespace hanpan::ui {
namespace {

using namespace std::chrono_literals;
using Stick = sf::Joystick;

Key key_of(sf::Keyboard::Key code) {
    using Board = sf::Keyboard;
    if (code >= Board::A && code <= Board::Z) return static_cast<Key>(static_cast<int>(Key::a) + code - Board::A);
    if (code >= Board::Num0 && code <= Board::Num9) return digit_key(code - Board::Num0);
    if (code >= Board::Numpad0 && code <= Board::Numpad9) return digit_key(code - Board::Numpad0);
    switch (code) {
    case Board::Comma: return Key::comma;
    case Board::Period: return Key::period;
    case Board::Slash: return Key::slash;
    case Board::Semicolon: return Key::semicolon;
    case Board::Hyphen: return Key::minus;
    case Board::Equal: return Key::equal;
    case Board::LBracket: return Key::left_bracket;
    case Board::RBracket: return Key::right_bracket;
    case Board::Space: return Key::space;
    case Board::Enter: return Key::enter;
    case Board::Escape: return Key::escape;
    case Board::Tab: return Key::tab;
    case Board::Backspace: return Key::backspace;
    case Board::Delete: return Key::del;
    case Board::Home: return Key::home;
    case Board::End: return Key::end;
    case Board::PageUp: return Key::page_up;
    case Board::PageDown: return Key::page_down;
    case Board::Left: return Key::left;
    case Board::Right: return Key::right;
    case Board::Up: return Key::up;
    case Board::Down: return Key::down;
    case Board::LShift: return Key::left_shift;
    case Board::RShift: return Key::right_shift;
    case Board::LControl: return Key::left_control;
    case Board::RControl: return Key::right_control;
    case Board::Insert: return Key::insert;
    case Board::F1: return Key::f1;
    case Board::F2: return Key::f2;
    case Board::F3: return Key::f3;
    case Board::F11: return Key::f11;
    default: return Key::other;
    }
}

/// Holding any other key down must not make move after move.
bool repeats(Key key) {
    return key == Key::backspace || key == Key::del || (key >= Key::left && key <= Key::down);
}

Gamepad gamepad_of(unsigned id) {
    const auto tilt = [id](Stick::Axis stick, Stick::Axis pad) {
        return std::clamp((Stick::getAxisPosition(id, stick) + Stick::getAxisPosition(id, pad)) / 100, -1.0F, 1.0F);
    };
    Gamepad gamepad{{tilt(Stick::X, Stick::PovX), tilt(Stick::Y, Stick::PovY)}};
    for (unsigned button = 0; button < Stick::getButtonCount(id); ++button) {
        if (Stick::isButtonPressed(id, button)) gamepad.buttons |= 1U << button;
    }
    gamepad.is_button_held = gamepad.buttons != 0;
    return gamepad;
}

}  // namespace

Event InputReader::take(const sf::Event& event, float pixels_per_unit) {
    const auto point_at = [&](int x, int y) {
        devices_.pointer = Vec2{static_cast<float>(x), static_cast<float>(y)} / pixels_per_unit;
    };
    switch (event.type) {
    case sf::Event::Closed: return Close{};
    case sf::Event::KeyPressed: return press(event);
    case sf::Event::KeyReleased: return release(key_of(event.key.code));
    case sf::Event::TextEntered:
        return event.text.unicode < U' ' ? Event{} : Typed{{static_cast<char32_t>(event.text.unicode)}};
    case sf::Event::MouseMoved: point_at(event.mouseMove.x, event.mouseMove.y); return {};
    case sf::Event::MouseLeft:
        if (!devices_.is_dragging) devices_.pointer = Devices{}.pointer;
        return {};
    case sf::Event::MouseWheelScrolled: return Scroll{event.mouseWheelScroll.delta};
    case sf::Event::MouseButtonPressed:
        point_at(event.mouseButton.x, event.mouseButton.y);
        devices_.is_gamepad_in_use = false;
        devices_.is_dragging = event.mouseButton.button == sf::Mouse::Left;
        return devices_.is_dragging ? click() : Event{};
    case sf::Event::MouseButtonReleased: devices_.is_dragging = false; return {};
    case sf::Event::GainedFocus: devices_.is_in_front = true; return {};
    case sf::Event::LostFocus:
        devices_.is_in_front = false;
        release_keys();
        return {};
    default: return {};
    }
}

std::vector<KeyPress> InputReader::read_gamepads() {
    devices_.gamepads.clear();
    for (unsigned id = 0; id < Stick::Count; ++id) {
        if (Stick::isConnected(id) && Stick::getButtonCount(id) > 0) devices_.gamepads.push_back(gamepad_of(id));
    }
    std::vector<KeyPress> presses = gamepad_keys_.read(devices_.gamepads, Clock::now());
    // Every program hears every gamepad, and the player is using the one in front.
    if (!devices_.is_in_front) presses.clear();
    devices_.is_gamepad_in_use |= !presses.empty();
    return presses;
}

Event InputReader::press(const sf::Event& event) {
    const sf::Event::KeyEvent& stroke = event.key;
    const Key key = key_of(stroke.code);
    const bool was_held = devices_.holds(key);
    devices_.held.set(static_cast<std::size_t>(key));
    devices_.is_gamepad_in_use = false;
    if (key == Key::f11 || (key == Key::enter && stroke.alt)) full_screen_key_ = key;
    // Those with Alt belong to the desktop.
    if (stroke.alt || key == Key::f11 || (was_held && !repeats(key))) return {};
    return KeyPress{key, stroke.shift, stroke.control || stroke.system};
}

/// Full screen is a new window, where a key that was still down would seem pressed again. So it waits for the release.
Event InputReader::release(Key key) {
    devices_.held.reset(static_cast<std::size_t>(key));
    if (key != full_screen_key_) return {};
    full_screen_key_ = Key::none;
    return KeyPress{Key::f11};
}

Click InputReader::click() {
    const bool is_soon = Clock::now() - std::exchange(clicked_at_, Clock::now()) < 400ms;
    const bool is_repeat = is_soon && (devices_.pointer - last_click_.at).length() < 5;
    const bool with_shift = devices_.holds(Key::left_shift) || devices_.holds(Key::right_shift);
    return last_click_ = {devices_.pointer, is_repeat ? last_click_.count + 1 : 1, with_shift};
}

}  // namespace hanpan::ui
