// screenshots FOLDER: draws the manual's pictures with the program's own screens. The games are seeded.
#include <cstdio>

#include "app/screens/home_screen.hpp"
#include "engine/games.hpp"
#include "tests/app/desk/staged_table.hpp"

namespace hanpan::screens {
namespace {

const std::vector<std::string> names{"민지", "Alex", "지훈", "Sam"};

/// A moment near the middle of a game, when the player is asked something.
void photograph_game(Desk& desk, const Rules& rules, const std::string& png) {
    SeededDice dice(5);
    const auto match = rules.start(std::min(rules.info().most_seats, 4), rules.usual_options(), dice);
    StagedTable table(desk, fuzz::Transcript::of(rules, *match, {Seat{0}}, Level::normal, dice), names, 3);
    std::size_t index = table.states() * (rules.is_real_time() ? 3 : 5) / 10;
    while (!rules.is_real_time() && table.state(index)["legal"].items().empty()) --index;
    table.begin_move(index);
    table.finish_move();
    desk.photograph(png);
}

void photograph_all(const std::filesystem::path& folder, text::Language language) {
    const auto file = [&](std::string_view name) {
        return (folder / name).string() + (language == text::Language::ko ? ".ko.png" : ".png");
    };
    Desk desk({.name = names[0], .language = std::string(name_of(language))});
    for (const Rules* rules : all_games()) photograph_game(desk, *rules, file(rules->info().id));

    desk.go(home_screen(desk.app()));
    desk.photograph(file("home"));
}

}  // namespace
}  // namespace hanpan::screens

int main(int argc, char** argv) {
    using namespace hanpan;
    try {
        if (argc != 2) throw std::runtime_error("give the folder to draw into");
        for (const text::Language language : every<text::Language>) screens::photograph_all(argv[1], language);
        return 0;
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "screenshots: %s\n", failure.what());
        return 1;
    }
}
