// Opens a screen from the home screen, in a real window, and prints how long its frames take. For groups/screens.py.
#include <stdexcept>

#include "app/screens/history_screen.hpp"
#include "app/screens/join_screen.hpp"
#include "app/screens/replay_screen.hpp"
#include "tests/bench/timed_window.hpp"

namespace hanpan::bench {
namespace {

using namespace screens;
using namespace std::chrono_literals;

TimedWindow usual_window() {
    return {{.name = "Player"}, {}};
}

void open_join() {
    TimedWindow window = usual_window();
    print("open_ms", milliseconds_of([&] {
              window.go(join_screen(window.app()));
              if (!window.await_news(5s)) throw std::runtime_error("no table has answered");
              window.draw();
          }));
}

void open_history() {
    TimedWindow window = usual_window();
    print("open_ms", milliseconds_of([&] { window.go(history_screen(window.app())); }));
}

void seek_in(const std::filesystem::path& file) {
    TimedWindow window = usual_window();
    const auto on_damage = [] { throw std::runtime_error("damaged"); };
    print("open_ms",
          milliseconds_of([&] { window.go(replay_screen(window.app(), net::SavedGame::open(file), on_damage)); }));
    // The coach goes through the game first, on another thread.
    if (!window.await_news(120s)) throw std::runtime_error("the coach has not finished");
    window.press(ui::Key::end);
    std::vector<double> times(29);
    for (double& time : times) time = milliseconds_of([&] { window.press(ui::Key::comma); });
    print("seek_p50_ms", percentile(times, 50));
    print("seek_p95_ms", percentile(times, 95));
}

}  // namespace
}  // namespace hanpan::bench

int main(int count, char** words) try {
    const std::string_view screen = count > 1 ? words[1] : "";
    if (screen == "join") {
        hanpan::bench::open_join();
    } else if (screen == "history") {
        hanpan::bench::open_history();
    } else if (screen == "replay" && count == 3) {
        hanpan::bench::seek_in(words[2]);
    } else {
        throw std::invalid_argument("usage: screens_bench join | history | replay FILE");
    }
    return 0;
} catch (const std::exception& failure) {
    fmt::print(stderr, "screens_bench: {}\n", failure.what());
    return 1;
}
