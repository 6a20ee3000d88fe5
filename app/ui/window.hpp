#pragma once

#include <chrono>
#include <memory>
#include <string_view>
#include <vector>

#include "app/ui/draw_list.hpp"
#include "app/ui/input.hpp"

namespace hanpan::ui {

using Clock = std::chrono::steady_clock;

/// The window on the desktop. Its events and its pointer are in units.
class Window {
public:
    /// What the player has chosen.
    struct Shape {
        bool is_full_screen = false;
        float scale = 0;  ///< In pixels to a unit, or 0 for as many as fit.

        bool operator==(const Shape&) const = default;
    };

    /// Throws std::runtime_error if there is no display. With no `size`, it takes one that suits the desktop.
    Window(std::string_view title, Shape shape, Vec2 size = {});
    ~Window();

    /// A window that is too small for a new scale grows, as far as the desktop lets it.
    void reshape(Shape shape);
    void set_title(std::string_view title);
    static void copy(std::string_view text);
    static Typed paste();

    Vec2 pixels() const;
    /// What `pixels` is, or would be out of full screen.
    Vec2 windowed_size() const;
    /// Scales so that the window is at least this many units.
    void fit(Vec2 least_units);
    float pixels_per_unit() const;
    const Devices& devices() const;

    /// Sleeps until there is input, `wake` is called or the deadline has come, and returns the input. Frames are kept
    /// to sixty a second, whether or not vertical sync works, but a key or a click is returned at once.
    std::vector<Event> wait(Clock::time_point deadline);
    /// May be called on any thread.
    void wake();

    /// Does nothing if the window shows that already.
    void show(const DrawList& frame);
    /// Makes the next `show` draw, whatever it is given.
    void invalidate();

private:
    struct Desktop;
    std::unique_ptr<Desktop> desktop_;
};

}  // namespace hanpan::ui
