// The figures of docs/bots.md that `hanpan-cli sim` cannot give.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "engine/dodge/dodge.hpp"
#include "tools/bots/dairy_strategy.hpp"
#include "tools/bots/tables.hpp"

namespace hanpan::bots {
namespace {

/// Of processor time, which a busy machine does not stretch.
class Stopwatch {
public:
    auto time(auto&& work) {
        const std::clock_t start = std::clock();
        const auto result = work();
        times_.push_back(1000.0 * (std::clock() - start) / CLOCKS_PER_SEC);
        return result;
    }

    void print(std::string_view what) {
        std::ranges::sort(times_);
        double total = 0;
        for (const double time : times_) total += time;
        fmt::print("{}: mean {:.3f} ms, 99th percentile {:.3f} ms, longest {:.3f} ms\n", what, total / times_.size(),
                   times_[times_.size() * 99 / 100], times_.back());
    }

private:
    std::vector<double> times_;
};

template <TurnGame G>
void time_thinking(std::string_view name, auto open) {
    constexpr int games = 10;
    SeededDice dice(1);
    Stopwatch choices;
    Stopwatch chances;
    std::vector<typename G::Event> unheard;
    for (int game = 0; game < games; ++game) {
        for (typename G::State state = open(dice); !G::outcome(state); unheard.clear()) {
            const Seat seat =
                *std::ranges::find_if(every_seat(G::seats(state)), [&](Seat one) { return G::is_asked(state, one); });
            const auto choose = [&] { return G::choose(state, seat, Level::hard, dice); };
            const bool is_forced = legal_actions<G>(state, seat).size() == 1;
            G::apply(state, seat, is_forced ? choose() : choices.time(choose), dice, unheard);
            chances.time([&] { return G::chances(state); });
        }
    }
    choices.print(fmt::format("{}, a choice", name));
    chances.print(fmt::format("{}, the chances", name));
}

void time_dodging() {
    constexpr int bots = max_seats - 1;
    const GameInfo info = dodge::Dodge::info();
    SeededDice dice(1);
    Stopwatch ticks;
    dodge::Events unheard;
    dodge::State state = dodge::Dodge::start({.seats = bots, .options = Options(info.options)}, dice, unheard);
    while (!state.is_over()) {
        const auto steer = [&] {
            std::array<Input, bots> inputs;
            for (const Seat seat : every_seat(bots))
                inputs[seat.index()] = dodge::Dodge::steer(state, seat, Level::hard, dice);
            return inputs;
        };
        dodge::Dodge::tick(state, ticks.time(steer), dice, unheard);
    }
    ticks.print("dodge, a tick of seven bots");
}

void print_times() {
    using namespace town;
    time_thinking<Town>("town, two, base", [](Dice& dice) { return open_town(2, Deck::base, Market::all, dice); });
    time_thinking<Town>("town, five, harbor", [](Dice& dice) { return open_town(5, Deck::harbor, Market::all, dice); });
    time_thinking<marble::Marble>("marble, four", [](Dice& dice) { return open_marble(4, false, dice); });
    time_dodging();
}

void print_duels(int games) {
    for (const Level level : {Level::easy, Level::normal, Level::hard}) {
        fmt::print("{} against the dairy strategy: {:.1f}% moving first, {:.1f}% moving second\n", name_of(level),
                   100 * share_won_against_dairies(level, Seat{0}, games),
                   100 * share_won_against_dairies(level, Seat{1}, games));
    }
}

}  // namespace
}  // namespace hanpan::bots

int main(int count, char** words) try {
    const std::string_view command = count > 1 ? words[1] : "";
    if (command == "times" && count == 2) {
        hanpan::bots::print_times();
    } else if (command == "dairies" && count == 3 && std::stoi(words[2]) > 0) {
        hanpan::bots::print_duels(std::stoi(words[2]));
    } else {
        std::fputs("usage: bots-figures times | dairies GAMES\n", stderr);
        return 2;
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "bots-figures: %s\n", error.what());
    return 1;
}
