// Opens a screen from the home screen, in a real window, and prints how long its frames take. For groups/screens.py.
#include <semaphore>
#include <stdexcept>

#include "app/frames.hpp"
#include "app/screens/history_screen.hpp"
#include "app/screens/home_screen.hpp"
#include "app/screens/join_screen.hpp"
#include "app/screens/replay_screen.hpp"
#include "tests/bench/figures.hpp"

namespace hanpan::bench {
namespace {

using namespace screens;
using namespace std::chrono_literals;

double milliseconds_of(auto&& work) {
    const ui::Clock::time_point start = ui::Clock::now();
    work();
    return std::chrono::duration<double, std::milli>(ui::Clock::now() - start).count();
}

class Desk {
public:
    Desk() {
        app_.go(home_screen(app_));
        frames_.draw();
    }

    void open_join() {
        print("open_ms", milliseconds_of([&] {
                  app_.go(join_screen(app_));
                  frames_.draw();
                  if (!news_.try_acquire_for(5s)) throw std::runtime_error("no table has answered");
                  frames_.draw();
              }));
    }

    void open_history() {
        print("open_ms", milliseconds_of([&] {
                  app_.go(history_screen(app_));
                  frames_.draw();
              }));
    }

    void seek_in(const std::filesystem::path& file) {
        print("open_ms", milliseconds_of([&] {
                  app_.go(replay_screen(app_, net::SavedGame::open(file), [] { throw std::runtime_error("damaged"); }));
                  frames_.draw();
              }));
        // The coach goes through the game first, on another thread.
        if (!news_.try_acquire_for(120s)) throw std::runtime_error("the coach has not finished");
        press(ui::Key::end);
        std::vector<double> times(29);
        for (double& time : times) time = milliseconds_of([&] { press(ui::Key::comma); });
        print("seek_p50_ms", percentile(times, 50));
        print("seek_p95_ms", percentile(times, 95));
    }

private:
    void press(ui::Key key) {
        frames_.take(ui::KeyPress{key});
        frames_.draw();
    }

    std::counting_semaphore<> news_{0};
    ui::Window window_{window_title, {}};
    App app_{Settings(storage::config_folder(), {.name = "Player"}), {}, [this] { news_.release(); }};
    ui::Textures textures_;
    Frames frames_{window_, textures_, app_, [](ui::Cue) {}};
};

}  // namespace
}  // namespace hanpan::bench

int main(int count, char** words) try {
    const std::string_view screen = count > 1 ? words[1] : "";
    if (screen == "join") {
        hanpan::bench::Desk().open_join();
    } else if (screen == "history") {
        hanpan::bench::Desk().open_history();
    } else if (screen == "replay" && count == 3) {
        hanpan::bench::Desk().seek_in(words[2]);
    } else {
        throw std::invalid_argument("usage: screens_bench join | history | replay FILE");
    }
    return 0;
} catch (const std::exception& failure) {
    fmt::print(stderr, "screens_bench: {}\n", failure.what());
    return 1;
}
