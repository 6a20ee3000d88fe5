// frames_bench GAME SECONDS | changes | games COUNT: times the window's own frames, at tables where bots play.
#include <fstream>

#include "app/screens/home_screen.hpp"
#include "app/screens/party_screen.hpp"
#include "app/screens/plans.hpp"
#include "engine/games.hpp"
#include "tests/bench/timed_window.hpp"

namespace hanpan::bench {
namespace {

using namespace std::chrono_literals;

TimedWindow window_with(Choices choices) {
    return {std::move(choices), {.bind = "127.0.0.1"}};
}

/// With every seat taken, for the most to draw.
void open_table(screens::App& app, const Rules& game, std::chrono::milliseconds pace) {
    net::TablePlan plan = screens::usual_plan(app, game, screens::Company::bots);
    plan.seats.assign(game.info().most_seats, {.kind = net::SeatKind::bot, .level = Level::easy});
    plan.pace = pace;
    plan.starts_by_itself = true;
    app.go(screens::host_screen(app, plan));
}

/// In Korean and from a new program, so that the first throw and each first syllable are among the frames.
void measure_game(const Rules& game, int seconds) {
    TimedWindow window = window_with({.name = "민지", .language = "ko"});
    open_table(window.app(), game, 600ms);
    const std::vector<double> opening = window.watch(400ms);
    const std::vector<double> times = window.watch(std::chrono::seconds(seconds));
    print("opening", percentile(opening, 100));
    print("frames", static_cast<double>(times.size()));
    for (const int percent : {50, 99, 100}) print(fmt::format("p{}", percent), percentile(times, percent));
}

/// A new scale costs what a new size of the window does, and needs no window manager.
void measure_changes() {
    TimedWindow window = window_with({.name = "Alex", .language = "en"});
    for (const Rules* game : all_games()) {
        window.app().settings.choose(&Choices::scale, 0);
        open_table(window.app(), *game, 600ms);
        window.watch(1s);
        std::vector<double> languages;
        std::vector<double> sizes;
        for (int turn = 0; turn < 10; ++turn) {
            window.app().settings.choose(&Choices::language, std::string(turn % 2 == 0 ? "ko" : "en"));
            languages.push_back(window.frame_ms());
        }
        for (int percent = 99; percent > 89; --percent) {
            window.app().settings.choose(&Choices::scale, percent);
            sizes.push_back(window.frame_ms());
        }
        const double settling = percentile(window.watch(400ms), 100);
        print(game->info().id,
              {{"language", percentile(languages, 50)}, {"size", percentile(sizes, 50)}, {"settling", settling}});
    }
}

double resident_mb() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmRSS:") {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes / 1024;
}

/// The games in turn, each to its result and then home. A real-time round cannot be hurried, and is left early.
void measure_memory(int games) {
    TimedWindow window = window_with({.name = "민지", .language = "ko", .animations = false});
    for (int played = 0; played < games; ++played) {
        const Rules& game = *all_games()[played % all_games().size()];
        open_table(window.app(), game, 0ms);
        window.watch(game.is_real_time() ? 1s : 60s);
        window.go(screens::home_screen(window.app()));
        print(std::to_string(played + 1), resident_mb());
    }
}

}  // namespace
}  // namespace hanpan::bench

int main(int argc, char** argv) {
    using namespace hanpan;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.at(0) == "changes") {
        bench::measure_changes();
    } else if (words.at(0) == "games") {
        bench::measure_memory(std::stoi(words.at(1)));
    } else {
        bench::measure_game(game_named(words.at(0)), std::stoi(words.at(1)));
    }
}
