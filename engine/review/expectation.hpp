#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/calibration.hpp"
#include "engine/core/game.hpp"

namespace hanpan {

/// A spectator's chances in any position, also the last.
template <ForeseenGame G>
Chances chances_in(const typename G::State& view) {
    const std::optional<Outcome> outcome = G::outcome(view);
    return outcome ? chances_of(*outcome, G::seats(view)) : G::chances(view);
}

/// Tries an action on the real rules in every way that its dice and cards can fall. Where there are too many ways, as
/// after a third die, it goes on with an even sample of them.
template <TurnGame G>
class Trial {
public:
    using State = typename G::State;
    using Events = std::vector<typename G::Event>;

    Trial(const State& state, Seat seat, const typename G::Action& action)
        : state_(state), seat_(seat), action_(action) {}

    /// Calls `visit(position, events, probability)` for each way.
    void for_each_way(auto&& visit) { follow({}, most_ways, 1, visit); }

private:
    static constexpr int most_ways = 6 * 6 * 6;

    /// Draws what it is given, and then notes from how many things the rules wanted the next draw.
    struct GivenDice final : Dice {
        explicit GivenDice(std::span<const int> draws) : given(draws) {}

        int draw(int count) override {
            if (drawn < given.size()) return given[drawn++];
            if (!wanted) wanted = count;
            return 0;
        }

        std::span<const int> given;
        std::size_t drawn = 0;
        std::optional<int> wanted;
    };

    void follow(std::vector<int> draws, int ways, double probability, auto& visit) {
        State next = state_;
        GivenDice dice(draws);
        events_.clear();
        G::apply(next, seat_, action_, dice, events_);
        if (!dice.wanted) return visit(next, events_, probability);

        const int count = *dice.wanted;
        const int tried = std::min(count, ways);
        const int offset = sampler_.draw(count);
        draws.push_back(0);
        for (int i = 0; i < tried; ++i) {
            draws.back() = (offset + i * count / tried) % count;
            follow(draws, ways / tried, probability / tried, visit);
        }
    }

    const State& state_;
    Seat seat_;
    typename G::Action action_;
    Events events_;
    SeededDice sampler_{0};
};

/// The chances once a move had been decided on and before its dice and cards, for a game with no secrets. A move is
/// told by its events alone, so its action is taken to be the one that can begin most like them. Nothing if none can.
template <ForeseenGame G>
    requires TurnGame<G>
std::optional<Chances> expected_chances(const typename G::State& before, const std::vector<typename G::Event>& events,
                                        const typename G::State& after) {
    std::optional<Trial<G>> likest;
    std::ptrdiff_t most_alike = 0;
    int options = 0;
    for (const Seat seat : every_seat(G::seats(before))) {
        for (const auto& action : legal_actions<G>(before, seat)) {
            ++options;
            Trial<G> trial(before, seat, action);
            std::ptrdiff_t alike = 0;
            bool is_certain = false;
            trial.for_each_way([&](const auto& next, const auto& told, double probability) {
                is_certain = probability == 1 && next == after;
                if (probability < 1) alike = std::max(alike, std::ranges::mismatch(told, events).in1 - told.begin());
            });
            if (is_certain) return chances_in<G>(after);
            if (alike > most_alike) likest.emplace(trial);
            most_alike = std::max(most_alike, alike);
        }
    }
    if (!likest) return std::nullopt;
    if (options == 1) return chances_in<G>(before);

    Chances mean;
    mean.resize(G::seats(before));
    likest->for_each_way([&](const auto& next, const auto&, double probability) {
        const Chances then = chances_in<G>(next);
        for (const Seat seat : mean.seats()) mean[seat] += then[seat] * probability;
    });
    return mean;
}

}  // namespace hanpan
