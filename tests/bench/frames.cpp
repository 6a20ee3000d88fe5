// frames_bench GAME SECONDS | changes | games COUNT: times the window's own frames, at tables where bots play.
#include "app/frames.hpp"

#include <fstream>

#include "app/screens/home_screen.hpp"
#include "app/screens/party_screen.hpp"
#include "app/screens/plans.hpp"
#include "engine/games.hpp"
#include "tests/bench/figures.hpp"

namespace hanpan::bench {
namespace {

using namespace std::chrono_literals;
using ui::Clock;

class Desk {
public:
    explicit Desk(Choices choices)
        : app_(Settings(storage::config_folder(), std::move(choices)), {.bind = "127.0.0.1"},
               [this] { window_.wake(); }) {
        go_home();
    }

    void go_home() {
        app_.go(screens::home_screen(app_));
        frames_.draw();
    }

    /// With every seat taken, for the most to draw.
    void open_table(const Rules& game, std::chrono::milliseconds pace) {
        net::TablePlan plan = screens::usual_plan(app_, game, screens::Company::bots);
        plan.seats.assign(game.info().most_seats, {.kind = net::SeatKind::bot, .level = Level::easy});
        plan.pace = pace;
        plan.starts_by_itself = true;
        is_over_ = false;
        app_.go(screens::host_screen(app_, plan));
    }

    double frame_ms() {
        const Clock::time_point start = Clock::now();
        frames_.draw();
        return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    }

    /// Until the game is over, if that comes first.
    std::vector<double> watch(Clock::duration longest) {
        std::vector<double> times;
        for (const Clock::time_point end = Clock::now() + longest; Clock::now() < end && !is_over_;) {
            frames_.wait(end);
            times.push_back(frame_ms());
        }
        return times;
    }

    Settings& settings() { return app_.settings; }

private:
    ui::Window window_{window_title, {}};
    ui::Textures textures_;
    screens::App app_;
    bool is_over_ = false;
    Frames frames_{window_, textures_, app_,
                   [this](ui::Cue cue) { is_over_ |= cue.sound == ui::Sound::win || cue.sound == ui::Sound::lose; }};
};

/// In Korean and from a new program, so that the first throw and each first syllable are among the frames.
void measure_game(const Rules& game, int seconds) {
    Desk desk({.name = "민지", .language = "ko"});
    desk.open_table(game, 600ms);
    const std::vector<double> opening = desk.watch(400ms);
    const std::vector<double> times = desk.watch(std::chrono::seconds(seconds));
    print("opening", percentile(opening, 100));
    print("frames", static_cast<double>(times.size()));
    for (const int percent : {50, 99, 100}) print(fmt::format("p{}", percent), percentile(times, percent));
}

/// A new scale costs what a new size of the window does, and needs no window manager.
void measure_changes() {
    Desk desk({.name = "Alex", .language = "en"});
    for (const Rules* game : all_games()) {
        desk.settings().choose(&Choices::scale, 0);
        desk.open_table(*game, 600ms);
        desk.watch(1s);
        std::vector<double> languages;
        std::vector<double> sizes;
        for (int turn = 0; turn < 10; ++turn) {
            desk.settings().choose(&Choices::language, std::string(turn % 2 == 0 ? "ko" : "en"));
            languages.push_back(desk.frame_ms());
        }
        for (int percent = 99; percent > 89; --percent) {
            desk.settings().choose(&Choices::scale, percent);
            sizes.push_back(desk.frame_ms());
        }
        const double settling = percentile(desk.watch(400ms), 100);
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
    Desk desk({.name = "민지", .language = "ko", .animations = false});
    for (int played = 0; played < games; ++played) {
        const Rules& game = *all_games()[played % all_games().size()];
        desk.open_table(game, 0ms);
        desk.watch(game.is_real_time() ? 1s : 60s);
        desk.go_home();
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
