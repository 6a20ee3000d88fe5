// Fits the chance model to games between `normal` bots, and prints it:
//
//     build/bin/football-fit-chances > assets/football/chances.json

#include <fmt/format.h>

#include <cmath>

#include "engine/football/chances.hpp"
#include "engine/football/clock.hpp"
#include "tests/engine/football/bot_games.hpp"
#include "tools/bots/weights_text.hpp"
#include "tools/football/training.hpp"

namespace hanpan::football {
namespace {

constexpr int rounds = 600;
constexpr std::size_t lessons_per_round = 40'000;
constexpr std::size_t lessons_per_step = 500;
constexpr float largest_step = 0.004F;
/// How much of a lesson comes from how the game went on, and not from the model's own view of the next position.
constexpr float hindsight = 0.6F;

/// Whole games seldom reach a close finish, an odd down or a bold call, so most games begin in one.
State odd_position(Dice& dice) {
    constexpr std::array quarters{2, 2, 4, 4, 4, 4, 4, 4, 4, 4, 4, overtime};
    constexpr std::array huddles{Seconds{}, Seconds{}, hurried_huddle, slow_huddle};
    State state = opening(2 + dice.roll(13), Seat{dice.draw(2)});
    state.quarter = dice.one_of(quarters);
    state.clock = Seconds{dice.roll(std::min(state.minutes * 60, 30 << dice.draw(5)))};
    const int most_points = state.quarter == overtime ? 1 : dice.chance(70) ? 10 : 25;
    state.score = {Points{dice.draw(most_points)}, Points{dice.draw(most_points)}};
    for (auto& timeouts : state.timeouts) timeouts = static_cast<std::int8_t>(dice.draw(timeouts_per_half + 1));
    state.offense = Seat{dice.draw(2)};
    if (state.quarter == overtime) state.had_ball[state.defense()] = dice.chance(50);
    if (dice.chance(10)) {
        state.phase = dice.one_of(std::array{Phase::kickoff, Phase::try_choice, Phase::two_point});
        state.ball = state.phase == Phase::kickoff ? kickoff_spot : two_point_spot;
        return state;
    }
    state.phase = Phase::play;
    state.ball = Yards{dice.roll(99)};
    state.down = dice.roll(last_down);
    if (state.down > 1) state.to_go = Yards{dice.roll(15)};
    if (const Seconds huddle = dice.one_of(huddles); huddle < state.clock) state.huddle = huddle;
    return state;
}

/// Temporal-difference learning: each position is taught the chance of those that followed it.
void add_lessons(std::vector<Lesson>& lessons, const State& start, const ChanceModel& model, Dice& dice) {
    // What happens after halftime is taught by the games that begin there.
    const bool stops_at_halftime = start.quarter == 2;
    const std::size_t first = lessons.size();
    std::vector<Seat> offenses;
    const auto choose = bots(Level::normal, Level::normal, dice);
    State state = start;
    Events events;
    while (state.phase != Phase::over && !(stops_at_halftime && state.quarter > 2)) {
        const bool is_fresh = Football::is_asked(state, state.offense);
        if (is_fresh) {
            lessons.push_back({scout(state)});
            offenses.push_back(state.offense);
        }
        const Seat seat = is_fresh ? state.offense : state.defense();
        events.clear();
        Football::apply(state, seat, choose(state, seat), dice, events);
    }

    Seat seat = state.offense;
    float chance = state.phase == Phase::over ? prospect_of(state, seat).chance : model.judge(scout(state)).chance;
    for (std::size_t i = offenses.size(); i-- > 0;) {
        if (std::exchange(seat, offenses[i]) != offenses[i]) chance = 1 - chance;
        Lesson& lesson = lessons[first + i];
        lesson.chance = chance;
        chance = std::lerp(model.judge(lesson.scouting).chance, chance, hindsight);
    }
}

ChanceModel fit() {
    SeededDice dice(1);
    Training training(dice);
    std::vector<Lesson> lessons;
    std::vector<const Lesson*> shuffled;
    for (int round = 0; round < rounds; ++round) {
        lessons.clear();
        while (lessons.size() < lessons_per_round) {
            const State start = dice.chance(12) ? opening(2 + dice.roll(13)) : odd_position(dice);
            add_lessons(lessons, start, training.model(), dice);
        }
        shuffled.clear();
        for (const Lesson& lesson : lessons) {
            shuffled.push_back(&lesson);
            std::swap(shuffled.back(), shuffled[dice.draw(static_cast<int>(shuffled.size()))]);
        }
        const float left = 1 - static_cast<float>(round) / rounds;
        for (std::size_t done = 0; done < lessons_per_round; done += lessons_per_step) {
            training.learn(std::span(shuffled).subspan(done, lessons_per_step), largest_step * left * left);
        }
    }
    return training.model();
}

}  // namespace
}  // namespace hanpan::football

int main() {
    using namespace hanpan::football;
    const ChanceModel model = fit();
    constexpr hanpan::bots::WeightsText text{.decimals = 3};
    fmt::print("{{\n\"from_signs\": {},\n\"from_first\": {},\n\"second_bias\": {},\n\"to_points\": {}\n}}\n",
               text.rows(model.from_signs), text.rows(model.from_first), text.row(model.second_bias),
               text.row(model.to_points));
}
