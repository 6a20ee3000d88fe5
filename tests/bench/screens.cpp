// Opens a screen from the home screen, in a real window, and prints how long its frames take. For groups/screens.py.
#include <semaphore>
#include <stdexcept>

#include "app/screens/history_screen.hpp"
#include "app/screens/home_screen.hpp"
#include "app/screens/join_screen.hpp"
#include "app/screens/replay_screen.hpp"
#include "app/ui/textures.hpp"
#include "app/ui/window.hpp"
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
        show();
    }

    void open_join() {
        print("open_ms", milliseconds_of([&] {
                  app_.go(join_screen(app_));
                  show();
                  if (!news_.try_acquire_for(5s)) throw std::runtime_error("no table has answered");
                  show();
              }));
    }

    void open_history() {
        print("open_ms", milliseconds_of([&] {
                  app_.go(history_screen(app_));
                  show();
              }));
    }

    void seek_in(const std::filesystem::path& file) {
        print("open_ms", milliseconds_of([&] {
                  app_.go(replay_screen(app_, net::SavedGame::open(file), [] { throw std::runtime_error("damaged"); }));
                  show();
              }));
        // The coach goes through the game first, on another thread.
        if (!news_.try_acquire_for(120s)) throw std::runtime_error("the coach has not finished");
        show(ui::KeyPress{ui::Key::end});
        std::vector<double> times(29);
        for (double& time : times) time = milliseconds_of([&] { show(ui::KeyPress{ui::Key::comma}); });
        print("seek_p50_ms", percentile(times, 50));
        print("seek_p95_ms", percentile(times, 95));
    }

private:
    void show(ui::Event event = {}) {
        if (!std::holds_alternative<std::monostate>(event)) pass(std::move(event));
        do pass({});
        while (app_.is_changing());
        window_.show(canvas_.list());
    }

    void pass(ui::Event event) {
        window_.fit(app_.least_size());
        canvas_.begin(window_.pixels(), window_.pixels_per_unit());
        const std::chrono::duration<double> time = ui::Clock::now() - began_;
        app_.pass(ui_, window_.pixels() / window_.pixels_per_unit(), time.count(), std::move(event));
    }

    std::counting_semaphore<> news_{0};
    ui::Window window_{"Hanpan", {1280, 800}};
    ui::Textures textures_;
    ui::Canvas canvas_{textures_};
    ui::Ui ui_{canvas_, window_.devices()};
    App app_{Settings(storage::config_folder(), {.name = "Player"}), {}, [this] { news_.release(); }};
    ui::Clock::time_point began_ = ui::Clock::now();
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
