#include "app/ui/window.hpp"

#include <SFML/Graphics.hpp>
#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>

#include "app/ui/exposure.hpp"
#include "app/ui/textures.hpp"
#include "app/ui/theme.hpp"
#include "engine/core/assets.hpp"

namespace hanpan::ui {
namespace {

using namespace std::chrono_literals;

constexpr auto frame_time = 16'667us;
/// SFML cannot wait for an event with a timeout, so the window looks this often.
constexpr auto poll_time = 8ms;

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
    case Board::F11: return Key::f11;
    default: return Key::other;
    }
}

/// Holding any other key down must not make move after move.
bool repeats(Key key) {
    return key == Key::backspace || key == Key::del || (key >= Key::left && key <= Key::down);
}

std::vector<Gamepad> read_gamepads() {
    using Stick = sf::Joystick;
    std::vector<Gamepad> gamepads;
    for (unsigned id = 0; id < Stick::Count; ++id) {
        if (!Stick::isConnected(id) || Stick::getButtonCount(id) == 0) continue;
        const auto tilt = [id](Stick::Axis stick, Stick::Axis pad) {
            return std::clamp((Stick::getAxisPosition(id, stick) + Stick::getAxisPosition(id, pad)) / 100, -1.0F, 1.0F);
        };
        Gamepad& gamepad = gamepads.emplace_back(Gamepad{{tilt(Stick::X, Stick::PovX), tilt(Stick::Y, Stick::PovY)}});
        for (unsigned button = 0; button < Stick::getButtonCount(id); ++button) {
            gamepad.is_button_held |= Stick::isButtonPressed(id, button);
        }
    }
    return gamepads;
}

}  // namespace

struct Window::Desktop {
    Exposure exposure;  ///< First, since it throws where SFML would abort.
    sf::RenderWindow window;
    std::string title;
    Click last_click;
    Clock::time_point clicked_at;
    Vec2 least_units;
    Devices devices;
    DrawList shown;
    Clock::time_point next_frame;

    std::mutex mutex;
    std::condition_variable alarm;
    bool is_woken = false;

    float scale() const {
        return std::max(0.1F, std::min(window.getSize().x / least_units.x, window.getSize().y / least_units.y));
    }

    Vec2 in_units(int x, int y) const { return Vec2{static_cast<float>(x), static_cast<float>(y)} / scale(); }

    Event press(const sf::Event::KeyEvent& stroke) {
        const Key key = key_of(stroke.code);
        const bool was_held = devices.held[static_cast<std::size_t>(key)];
        devices.held.set(static_cast<std::size_t>(key));
        // Those with Alt belong to the desktop.
        if (stroke.alt || (was_held && !repeats(key))) return {};
        return KeyPress{key, stroke.shift, stroke.control || stroke.system};
    }

    Click click() {
        const bool is_repeat = Clock::now() - clicked_at < 400ms && (devices.pointer - last_click.at).length() < 5;
        clicked_at = Clock::now();
        const bool with_shift = devices.holds(Key::left_shift) || devices.holds(Key::right_shift);
        return last_click = {devices.pointer, is_repeat ? last_click.count + 1 : 1, with_shift};
    }

    Event take(const sf::Event& event) {
        switch (event.type) {
        case sf::Event::Closed: return Close{};
        case sf::Event::KeyPressed: return press(event.key);
        case sf::Event::KeyReleased: devices.held.reset(static_cast<std::size_t>(key_of(event.key.code))); return {};
        case sf::Event::TextEntered:
            return event.text.unicode < U' ' ? Event{} : Typed{{static_cast<char32_t>(event.text.unicode)}};
        case sf::Event::MouseMoved: devices.pointer = in_units(event.mouseMove.x, event.mouseMove.y); return {};
        case sf::Event::MouseLeft:
            if (!devices.is_dragging) devices.pointer = Devices{}.pointer;
            return {};
        case sf::Event::MouseWheelScrolled: return Scroll{event.mouseWheelScroll.delta};
        case sf::Event::MouseButtonPressed:
            devices.pointer = in_units(event.mouseButton.x, event.mouseButton.y);
            devices.is_dragging = event.mouseButton.button == sf::Mouse::Left;
            return devices.is_dragging ? click() : Event{};
        case sf::Event::MouseButtonReleased: devices.is_dragging = false; return {};
        case sf::Event::GainedFocus: devices.is_in_front = true; return {};
        case sf::Event::LostFocus:
            devices.is_in_front = false;
            devices.held.reset();
            return {};
        case sf::Event::Resized: shown = {}; return {};
        default: return {};
        }
    }
};

Window::Window(std::string_view title, Vec2 pixels) : desktop_(std::make_unique<Desktop>()) {
    fit(pixels);
    // What SFML prints is advice for its own developers, such as that vertical sync is missing.
    sf::err().rdbuf(nullptr);
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
    const Rect screen{0, 0, static_cast<float>(mode.width), static_cast<float>(mode.height)};
    const Rect place = screen.centred(std::min(pixels.x, screen.w), std::min(pixels.y, screen.h));
    desktop_->window.create({static_cast<unsigned>(place.w), static_cast<unsigned>(place.h)},
                            sf::String::fromUtf8(title.begin(), title.end()));
    // SFML 2.5 centres a window by the screen's width both ways, which can leave it hanging off the bottom.
    if (desktop_->window.getPosition().y + place.h > screen.h) {
        desktop_->window.setPosition({static_cast<int>(place.x), static_cast<int>(place.y)});
    }
    desktop_->window.setVerticalSyncEnabled(true);
    desktop_->exposure.watch(desktop_->window);

    const std::string_view png = assets::find(assets::pictures(), "art/icon.png");
    sf::Image icon;
    if (icon.loadFromMemory(png.data(), png.size())) {
        desktop_->window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
    }
}

Window::~Window() = default;

void Window::set_title(std::string_view title) {
    if (std::exchange(desktop_->title, title) != title)
        desktop_->window.setTitle(sf::String::fromUtf8(title.begin(), title.end()));
}

void Window::copy(std::string_view text) {
    sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

Typed Window::paste() {
    const sf::String pasted = sf::Clipboard::getString();
    return {{pasted.begin(), pasted.end()}, true};
}

Vec2 Window::pixels() const {
    const sf::Vector2f size(desktop_->window.getSize());
    return {size.x, size.y};
}

void Window::fit(Vec2 least_units) {
    desktop_->least_units = least_units;
}

float Window::pixels_per_unit() const {
    return desktop_->scale();
}

const Devices& Window::devices() const {
    return desktop_->devices;
}

std::vector<Event> Window::wait(Clock::time_point deadline) {
    Desktop& desktop = *desktop_;
    std::vector<Event> events;
    while (true) {
        for (sf::Event event{}; desktop.window.pollEvent(event);) {
            deadline = {};
            if (Event input = desktop.take(event); input.index() != 0) events.push_back(std::move(input));
        }
        if (desktop.exposure.has_happened()) {
            invalidate();
            deadline = {};
        }
        std::unique_lock lock(desktop.mutex);
        if (std::exchange(desktop.is_woken, false)) deadline = {};
        const Clock::time_point now = Clock::now();
        const Clock::time_point due = std::max(deadline, desktop.next_frame);
        if (now >= due) desktop.next_frame = std::max(desktop.next_frame, now - frame_time / 2) + frame_time;
        if (now >= due || !events.empty()) break;
        desktop.alarm.wait_until(lock, std::min(due, now + poll_time));
    }
    desktop.devices.gamepads = read_gamepads();
    return events;
}

void Window::wake() {
    const std::lock_guard lock(desktop_->mutex);
    desktop_->is_woken = true;
    desktop_->alarm.notify_one();
}

void Window::show(const DrawList& frame) {
    if (frame == desktop_->shown) return;
    desktop_->shown = frame;
    desktop_->window.clear({theme::night.r, theme::night.g, theme::night.b});
    render(frame, desktop_->window);
    desktop_->window.display();
}

void Window::invalidate() {
    desktop_->shown = {};
}

}  // namespace hanpan::ui
