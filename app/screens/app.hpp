#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/settings.hpp"
#include "app/ui/ui.hpp"
#include "net/session.hpp"
#include "net/table_plan.hpp"

namespace hanpan::screens {

class ChatLog;

class Screen {
public:
    virtual ~Screen() = default;

    /// Draws the whole window, and acts on what the player does.
    virtual void draw(ui::Ui& ui) = 0;
    /// In units. The window scales so that it has at least this many.
    virtual ui::Vec2 least_size() const { return {1280, 800}; }
    /// Asked when the window's close button is pressed. If it says anything, the player is asked first, in those words.
    virtual std::string cost_of_quitting(const text::Catalogue& /*words*/) const { return {}; }
};

/// The screen that is showing, and what outlasts it.
class App {
public:
    App(Settings kept, net::Listen where, net::Wake waker);
    ~App();

    Settings settings;
    net::Listen listen;
    net::Wake wake;
    std::filesystem::path archive = storage::data_folder();
    std::string last_game;     ///< Picked on the home screen.
    std::string last_address;  ///< Typed on the join screen.
    std::string last_table;
    std::unique_ptr<ChatLog> last_chat;  ///< Of that table, for a player who comes back to it.

    /// The screen changes before the next pass, so the one that calls this can finish drawing.
    void go(std::unique_ptr<Screen> screen) { next_ = std::move(screen); }

    /// Draws `screen` over the present one, which goes on running but takes no input, until `uncover` or `go`. It
    /// paints its own background, or dims what is under it with ui::dialog.
    void cover(std::unique_ptr<Screen> screen) { next_cover_ = std::move(screen); }
    void uncover() { next_cover_ = nullptr; }
    bool is_covered() const { return cover_ != nullptr; }

    /// Without asking.
    void quit() { has_quit_ = true; }
    bool has_quit() const { return has_quit_; }

    ui::Vec2 least_size() const { return (next_ ? next_ : screen_)->least_size(); }

    /// One pass over the screen, in a window of that many units.
    void pass(ui::Ui& ui, ui::Vec2 size, double now, ui::Event event);
    /// Whether what the last pass drew is out of date already.
    bool is_changing() const { return next_ != nullptr || next_cover_ || drawn_in_ != settings.language(); }

    /// Shows the splash, fading away over the first screen.
    void greet();

private:
    /// What lies above every screen.
    struct Overlays;

    bool change_screens();
    void draw_screens(ui::Ui& ui);
    void draw_quitting(ui::Ui& ui);

    std::unique_ptr<Screen> screen_;
    std::unique_ptr<Screen> next_;
    std::unique_ptr<Screen> cover_;
    std::optional<std::unique_ptr<Screen>> next_cover_;
    std::unique_ptr<Overlays> overlays_;
    text::Language drawn_in_{};
    bool has_quit_ = false;
};

}  // namespace hanpan::screens
