#include <fmt/format.h>

#include <ctime>

#include "engine/core/json/codec.hpp"
#include "tests/bench/dodge/measures.hpp"
#include "tests/bench/figures.hpp"

namespace hanpan::dodge {
namespace {

void print_survival(std::string_view who, int seats, auto&& play) {
    constexpr int rounds = 40;
    std::vector<double> times;
    for (int seed = 0; seed < rounds; ++seed) {
        Round round(seats, seed);
        play(round);
        const Tick whole_seconds = round.state.survived() / ticks_per_second;
        times.push_back(whole_seconds);
    }
    bench::print(fmt::format("{}, {} seats", who, seats), {{"shortest", bench::percentile(times, 0)},
                                                           {"median", bench::percentile(times, 50)},
                                                           {"longest", bench::percentile(times, 100)}});
}

/// Of the processor's time, for each state.
double milliseconds_each(const std::vector<State>& states, auto&& work) {
    const std::clock_t start = std::clock();
    for (const State& state : states) work(state);
    return 1000.0 * (std::clock() - start) / CLOCKS_PER_SEC / states.size();
}

}  // namespace

Round crowded_round() {
    Round round(max_seats);
    round.state.wave = 20;
    round.state.shield_until = round.state.next_wave = round.state.next_item = never;
    while (round.bullets().size() < crowd) round.run_bots(Level::normal);
    return round;
}

void measure_survival() {
    for (const int seats : {1, 4, 8}) {
        print_survival("still", seats, [](Round& round) {
            while (round.player(0).alive) round.run_bots(Level::normal, 1);
        });
        for (const Level level : every<Level>) {
            print_survival(name_of(level), seats, [level](Round& round) {
                while (!round.state.is_over()) round.run_bots(level);
            });
        }
    }
}

void measure_host() {
    Round round = crowded_round();
    std::vector<State> states;
    while (states.size() < 3000) {
        round.run_bots(Level::normal);
        if (round.bullets().size() < crowd) continue;
        states.push_back(round.state);
        states.back().shield_until = 0;
    }

    std::size_t largest = 0;
    const double writing =
        milliseconds_each(states, [&](const State& state) { largest = std::max(largest, json::dump(state).size()); });
    const double rules = milliseconds_each(states, [&](const State& state) {
        round.state = state;
        round.run(1);
    });
    const double with_bots = milliseconds_each(states, [&](const State& state) {
        round.state = state;
        round.run_bots(Level::normal);
    });
    bench::print("tick_ms", rules);
    bench::print("with_bots_ms", with_bots);
    bench::print("state_bytes", largest);
    bench::print("writing_ms", writing);
}

}  // namespace hanpan::dodge
