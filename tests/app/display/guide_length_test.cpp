// How long each guided game takes, on the desk's own clock. `app_display_tests '[length]' -s` prints the figures.
#include <fmt/format.h>

#include <algorithm>

#include "app/games/teaching.hpp"
#include "app/screens/guide/guided_table.hpp"
#include "engine/games.hpp"
#include "tests/app/desk/desk.hpp"
#include "tests/catch.hpp"

namespace hanpan::screens {
namespace {

using Awaits = games::Lesson::Awaits;

constexpr double words_a_minute = 200;
constexpr double frame_seconds = 0.05;

struct LessonScreen final : Screen {
    std::unique_ptr<games::Lesson> lesson;
    GuidedTable table;

    LessonScreen(App& app, std::string_view game)
        : lesson(games::teaching_of(game).make_lesson()), table(app, game, *lesson) {}

    void draw(ui::Ui& ui) override { table.draw(ui); }
};

struct Length {
    double moving = 0;  ///< In seconds.
    std::ptrdiff_t words = 0;

    double seconds() const { return moving + words * 60 / words_a_minute; }
};

/// For someone who reads all that the table stops for, skips no animation, and does as the guide would.
Length length_of(std::string_view game) {
    Desk desk({.language = "en"});
    auto screen = std::make_unique<LessonScreen>(desk.app(), game);
    games::Lesson& lesson = *screen->lesson;
    const GuidedTable& table = screen->table;
    desk.go(std::move(screen));

    Length length;
    while (length.seconds() < 600) {
        if (!table.has_caught_up() || lesson.awaits() == Awaits::steering) {
            desk.pass_time(frame_seconds);
            length.moving += frame_seconds;
            continue;
        }
        length.words += std::ranges::count(lesson.speech(table.voice()), ' ') + 1;
        if (lesson.awaits() == Awaits::nothing) break;
        lesson.awaits() == Awaits::move ? lesson.act(lesson.advice()) : lesson.go_on();
        if (lesson.awaits() == Awaits::steering) lesson.go_on();
    }
    return length;
}

TEST_CASE("a guided game takes about two minutes at most, to read and to watch", "[length]") {
    const std::string_view game = GENERATE(from_range(all_games()))->info().id;
    const Length length = length_of(game);
    INFO(fmt::format("{}: {:.0f} s of motion and {} words", game, length.moving, length.words));
    CHECK(length.seconds() > 60);
    CHECK(length.seconds() < 130);
}

}  // namespace
}  // namespace hanpan::screens
