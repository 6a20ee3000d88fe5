#pragma once

#include <functional>
#include <string_view>

#include "app/screens/app.hpp"
#include "app/ui/textures.hpp"
#include "app/ui/window.hpp"

namespace hanpan {

constexpr std::string_view window_title = "Hanpan";

ui::Window::Shape window_shape(const Settings& settings);

/// Joins the screens to a window.
///
///     while (!app.has_quit()) {
///         frames.draw();
///         frames.wait();
///     }
class Frames {
public:
    /// `play` is given each sound, at the player's volume.
    Frames(ui::Window& window, ui::Textures& textures, screens::App& app, std::function<void(ui::Cue)> play);

    /// Shows the screen as it is now.
    void draw();
    /// Sleeps until there is something new to draw or the deadline has come, and hands the screen what the player did.
    void wait(ui::Clock::time_point deadline = ui::Clock::time_point::max());
    /// Hands the screen one event.
    void take(ui::Event event);

private:
    void pass(ui::Event event);
    void keep_textures_current();

    ui::Window& window_;
    ui::Textures& textures_;
    screens::App& app_;
    std::function<void(ui::Cue)> play_;
    ui::Canvas canvas_{textures_};
    ui::Ui ui_{canvas_, window_.devices()};
    ui::Clock::time_point start_ = ui::Clock::now();
    bool has_changed_screen_ = false;

    // What the textures were made for.
    float scale_ = window_.pixels_per_unit();
    text::Language language_ = app_.settings.language();
    ui::Clock::time_point settles_at_ = ui::Clock::time_point::max();
};

}  // namespace hanpan
