#include "app/ui/window.hpp"

#include <SFML/Graphics.hpp>
#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>

#include "app/ui/back_buffer.hpp"
#include "app/ui/exposure.hpp"
#include "app/ui/input_reader.hpp"
#include "app/ui/painter.hpp"
#include "app/ui/window_size.hpp"
#include "engine/core/assets.hpp"

namespace hanpan::ui {
namespace {

using namespace std::chrono_literals;

constexpr auto frame_time = 16'667us;
/// SFML cannot wait for an event with a timeout, so the window looks this often.
constexpr auto poll_time = 8ms;
/// A window that is not in front gets no keys, and need only notice that it has come back.
constexpr auto background_poll_time = 32ms;

Vec2 desktop_size() {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
    return {static_cast<float>(mode.width), static_cast<float>(mode.height)};
}

sf::String from_utf8(std::string_view text) {
    return sf::String::fromUtf8(text.begin(), text.end());
}

}  // namespace

struct Window::Desktop {
    Exposure exposure;  ///< First, since it throws where SFML would abort.
    sf::RenderWindow window;
    std::string title;
    Shape shape;
    Vec2 windowed_size;  ///< To come back to from full screen.
    Vec2 least_units = usual_units;
    InputReader input;
    Painter painter;
    bool keeps_pixels = false;
    /// A driver may notice a new size only when it shows a frame, so two are drawn whole.
    int frames_to_settle = 0;
    Clock::time_point next_frame;

    std::mutex mutex;
    std::condition_variable alarm;
    bool is_woken = false;

    /// SFML 2 has no other way into or out of full screen than a new window. Textures outlive the old one.
    void open() {
        const Vec2 size = shape.is_full_screen ? desktop_size() : windowed_size;
        window.create({static_cast<unsigned>(size.x), static_cast<unsigned>(size.y)}, from_utf8(title),
                      shape.is_full_screen ? sf::Style::Fullscreen : sf::Style::Default);
        if (!shape.is_full_screen) keep_on_screen(size);
        window.setVerticalSyncEnabled(true);
        exposure.watch(window);
        input.release_keys();
        painter.forget();
        keeps_pixels = back_buffer_keeps_pixels();

        const std::string_view png = assets::find(assets::pictures(), "art/icon.png");
        sf::Image icon;
        if (icon.loadFromMemory(png.data(), png.size()))
            window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
    }

    /// SFML 2.5 centres a window by the screen's width both ways, which can leave it hanging off the bottom.
    void keep_on_screen(Vec2 size) {
        const sf::Vector2f corner(window.getPosition());
        const Vec2 spare = desktop_size() - size;
        if (corner.x > spare.x || corner.y > spare.y)
            window.setPosition({static_cast<int>(spare.x / 2), static_cast<int>(spare.y / 2)});
    }
};

Window::Window(std::string_view title, Shape shape, Vec2 size) : desktop_(std::make_unique<Desktop>()) {
    // What SFML prints is advice for its own developers, such as that vertical sync is missing.
    sf::err().rdbuf(nullptr);
    desktop_->title = title;
    desktop_->shape = shape;
    desktop_->windowed_size = opening_size(desktop_size(), shape.scale, size);
    desktop_->open();
}

Window::~Window() = default;

void Window::reshape(Shape shape) {
    Desktop& desktop = *desktop_;
    const Shape before = std::exchange(desktop.shape, shape);
    if (shape == before) return;
    if (!before.is_full_screen) desktop.windowed_size = pixels();
    Vec2& size = desktop.windowed_size;
    if (shape.scale != before.scale && scale_that_fits(size, usual_units) < shape.scale) {
        const Vec2 needed = suitable_size(desktop_size(), shape.scale);
        size = {std::max(size.x, needed.x), std::max(size.y, needed.y)};
    }
    if (shape.is_full_screen != before.is_full_screen) {
        desktop.open();
    } else if (!shape.is_full_screen && size != pixels()) {
        desktop.window.setSize({static_cast<unsigned>(size.x), static_cast<unsigned>(size.y)});
        desktop.keep_on_screen(size);
        desktop.frames_to_settle = 2;
    }
}

void Window::set_title(std::string_view title) {
    if (title == desktop_->title) return;
    desktop_->title = title;
    desktop_->window.setTitle(from_utf8(title));
}

void Window::copy(std::string_view text) {
    sf::Clipboard::setString(from_utf8(text));
}

Typed Window::paste() {
    const sf::String pasted = sf::Clipboard::getString();
    return {{pasted.begin(), pasted.end()}, true};
}

Vec2 Window::pixels() const {
    const sf::Vector2f size(desktop_->window.getSize());
    return {size.x, size.y};
}

Vec2 Window::windowed_size() const {
    return desktop_->shape.is_full_screen ? desktop_->windowed_size : pixels();
}

void Window::fit(Vec2 least_units) {
    desktop_->least_units = least_units;
}

float Window::pixels_per_unit() const {
    return scale_in(pixels(), desktop_->least_units, desktop_->shape.scale);
}

const Devices& Window::devices() const {
    return desktop_->input.devices();
}

std::vector<Event> Window::wait(Clock::time_point deadline) {
    Desktop& desktop = *desktop_;
    std::vector<Event> events;
    while (true) {
        for (sf::Event event{}; desktop.window.pollEvent(event);) {
            // A stick at rest trembles, and whatever steers by one draws every frame anyway.
            if (event.type != sf::Event::JoystickMoved) deadline = {};
            if (event.type == sf::Event::Resized) desktop.frames_to_settle = 2;
            if (Event input = desktop.input.take(event, pixels_per_unit()); input.index() != 0)
                events.push_back(std::move(input));
        }
        for (const KeyPress& press : desktop.input.read_gamepads()) events.emplace_back(press);
        if (desktop.exposure.has_happened()) {
            invalidate();
            deadline = {};
        }
        std::unique_lock lock(desktop.mutex);
        if (std::exchange(desktop.is_woken, false)) deadline = {};
        const Clock::time_point now = Clock::now();
        const Clock::time_point due = std::max(deadline, desktop.next_frame);
        if (now >= due) desktop.next_frame = std::max(desktop.next_frame, now - frame_time / 2) + frame_time;
        if (now >= due || !events.empty()) return events;
        desktop.alarm.wait_until(lock, std::min(due, now + (devices().is_in_front ? poll_time : background_poll_time)));
    }
}

void Window::wake() {
    const std::lock_guard lock(desktop_->mutex);
    desktop_->is_woken = true;
    desktop_->alarm.notify_one();
}

void Window::show(const DrawList& frame) {
    Desktop& desktop = *desktop_;
    if (desktop.frames_to_settle > 0) {
        --desktop.frames_to_settle;
        invalidate();
        wake();
    }
    if (desktop.painter.paint(frame, desktop.window, desktop.keeps_pixels)) desktop.window.display();
}

void Window::invalidate() {
    desktop_->painter.forget();
}

}  // namespace hanpan::ui
