#pragma once

#include <memory>
#include <string>

#include "app/settings.hpp"
#include "app/ui/ui.hpp"
#include "net/session.hpp"
#include "net/table_plan.hpp"

namespace hanpan::screens {

class Screen {
public:
    virtual ~Screen() = default;

    /// Draws the whole window, and acts on what the player does.
    virtual void draw(ui::Ui& ui) = 0;
    /// In units. The window scales so that it has at least this many.
    virtual ui::Vec2 least_size() const { return {1280, 800}; }
};

/// The screen that is showing, and what outlasts it.
class App {
public:
    App(Settings kept, net::Listen where, net::Wake waker)
        : settings(std::move(kept)), listen(std::move(where)), wake(std::move(waker)) {}

    Settings settings;
    net::Listen listen;
    net::Wake wake;
    std::filesystem::path archive = storage::data_folder();
    std::string last_game;     ///< Picked on the home screen.
    std::string last_address;  ///< Typed on the join screen.

    /// The screen changes before the next pass, so the one that calls this can finish drawing.
    void go(std::unique_ptr<Screen> screen) { next_ = std::move(screen); }

    ui::Vec2 least_size() const { return (next_ ? next_ : screen_)->least_size(); }

    /// One pass over the screen, in a window of that many units.
    void pass(ui::Ui& ui, ui::Vec2 size, double now, ui::Event event);
    /// Whether what the last pass drew is out of date already.
    bool is_changing() const { return next_ != nullptr || drawn_in_ != settings.language(); }

private:
    std::unique_ptr<Screen> screen_;
    std::unique_ptr<Screen> next_;
    text::Language drawn_in_{};
};

}  // namespace hanpan::screens
