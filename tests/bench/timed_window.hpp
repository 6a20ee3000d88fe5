#pragma once

#include <semaphore>
#include <vector>

#include "app/frames.hpp"
#include "app/screens/home_screen.hpp"
#include "tests/bench/figures.hpp"

namespace hanpan::bench {

/// The window's own loop, in a real window and without sound. It opens at the home screen.
class TimedWindow {
public:
    TimedWindow(Choices choices, net::Listen listen)
        : app_(Settings(storage::config_folder(), std::move(choices)), std::move(listen), [this] {
              window_.wake();
              news_.release();
          }) {
        go(screens::home_screen(app_));
    }

    screens::App& app() { return app_; }

    void go(std::unique_ptr<screens::Screen> screen) {
        app_.go(std::move(screen));
        draw();
    }

    void press(ui::Key key) {
        frames_.take(ui::KeyPress{key});
        draw();
    }

    void draw() { frames_.draw(); }
    double frame_ms() {
        return milliseconds_of([this] { draw(); });
    }

    /// Each frame's milliseconds, for that long or until a game is over.
    std::vector<double> watch(ui::Clock::duration longest) {
        std::vector<double> times;
        is_over_ = false;
        for (const ui::Clock::time_point end = ui::Clock::now() + longest; ui::Clock::now() < end && !is_over_;) {
            frames_.wait(end);
            times.push_back(frame_ms());
        }
        return times;
    }

    /// False if no other thread has anything for the screen in that time.
    bool await_news(ui::Clock::duration longest) { return news_.try_acquire_for(longest); }

private:
    std::counting_semaphore<> news_{0};
    ui::Window window_{window_title, {}};
    ui::Textures textures_;
    bool is_over_ = false;
    screens::App app_;
    Frames frames_{window_, textures_, app_,
                   [this](ui::Cue cue) { is_over_ |= cue.sound == ui::Sound::win || cue.sound == ui::Sound::lose; }};
};

}  // namespace hanpan::bench
