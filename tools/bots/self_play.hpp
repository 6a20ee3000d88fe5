#pragma once

#include <vector>

#include "engine/core/search.hpp"
#include "tools/bots/learner.hpp"

namespace hanpan::bots {

/// One game to learn from.
template <TurnGame G>
struct Bout {
    typename G::State opening;
    /// If set, it plays all but `own_seat`: a network that only meets itself never learns to answer other styles.
    typename G::Action (*sparring_partner)(const typename G::State&) = nullptr;
    Seat own_seat;
};

/// Lets a network play one game against itself, and adds a lesson for each seat at the start of each move.
/// A lesson's chance is a blend of the estimates that followed and of the result: TD(λ).
template <DiceJudge Judge, class G = typename Judge::Game>
void play_itself(const Judge& judge, const Bout<G>& bout, int stray_percent, SeededDice& dice,
                 std::vector<Lesson>& lessons) {
    typename G::State state = bout.opening;
    constexpr float lambda = 0.75F;
    constexpr std::size_t most_moves = 400;  // An untaught network may never finish.

    const std::size_t first = lessons.size();
    const int seats = G::seats(state);
    std::vector<bool> strayed;  // In each move: whether something was tried at random.
    std::vector<typename G::Event> unheard;
    Search search(judge, dice.next());
    while (!G::outcome(state) && strayed.size() < most_moves) {
        if (judge.is_at_rest(state)) {
            for (const Seat seat : every_seat(seats)) {
                Lesson& lesson = lessons.emplace_back(features_of(state, seat));
                lesson.chance = judge.network.chance(lesson.features);
            }
            strayed.push_back(false);
        }
        const bool spars = bout.sparring_partner != nullptr && judge.asked(state) != bout.own_seat;
        const bool strays = !spars && !judge.is_at_rest(state) && dice.chance(stray_percent);
        if (strays) strayed.back() = true;
        const auto action = spars    ? bout.sparring_partner(state)
                            : strays ? dice.one_of(judge.options(state))
                                     : search.glance(state);
        unheard.clear();
        G::apply(state, judge.asked(state), action, dice, unheard);
    }

    const auto outcome = G::outcome(state);
    for (const Seat seat : every_seat(seats)) {
        float later = outcome && outcome->winners.contains(seat) ? 1 : 0;
        for (std::size_t move = strayed.size(); move-- > 0;) {
            float& chance = lessons[first + move * seats + seat.index()].chance;
            const float estimate = chance;
            // What follows a random try says little of the position before it, unless most tries are random.
            if (strayed[move] && stray_percent < 50) later = estimate;
            chance = later;
            later = lambda * later + (1 - lambda) * estimate;
        }
    }
}

}  // namespace hanpan::bots
