#pragma once

#include "engine/core/search.hpp"

/// Games that a search's judge plays. They take no budget, which makes them quick enough to play by the hundred.
namespace hanpan::harness {

/// The judge plays `only_seat` among `normal` bots, or else every seat. `watch` sees each position before its action.
template <DiceJudge Judge, class G = typename Judge::Game>
Outcome play_judged(const Judge& judge, typename G::State state, std::optional<Seat> only_seat, SeededDice& dice,
                    auto&& watch) {
    std::vector<typename G::Event> unheard;
    for (; !G::outcome(state); unheard.clear()) {
        watch(state);
        const Seat seat = judge.asked(state);
        const bool is_judge = !only_seat || seat == only_seat;
        G::apply(state, seat, is_judge ? Search(judge).glance(state) : G::choose(state, seat, Level::normal, dice),
                 dice, unheard);
    }
    return *G::outcome(state);
}

/// Against `normal` bots, from each seat in turn.
template <DiceJudge Judge>
double share_won(const Judge& judge, int games, auto&& open) {
    SeededDice dice(1);
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        const auto state = open(dice);
        const Seat seat{game % Judge::Game::seats(state)};
        wins += play_judged(judge, state, seat, dice, [](const auto&) {}).winners.contains(seat);
    }
    return static_cast<double>(wins) / games;
}

/// The widest gap between the chances that were given as each move began, and how the games ended.
template <DiceJudge Judge>
double calibration_gap(const Judge& judge, int games, auto&& open, std::optional<Seat> only_seat = std::nullopt) {
    SeededDice dice(1);
    Calibration calibration;
    for (int game = 0; game < games; ++game) {
        std::vector<Chances> said;
        const Outcome outcome = play_judged(judge, open(dice), only_seat, dice, [&](const auto& state) {
            if (judge.is_at_rest(state)) said.push_back(Judge::Game::chances(state));
        });
        calibration.add_game(said, outcome);
    }
    return calibration.worst_gap();
}

}  // namespace hanpan::harness
