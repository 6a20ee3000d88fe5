#pragma once

#include <vector>

#include "engine/core/search.hpp"
#include "tools/bots/learner.hpp"

namespace hanpan::bots {

/// One game to learn from.
template <TurnGame G>
struct Bout {
    typename G::State opening;
    Styles styles{};
    /// If set, it plays the ordinary seats in place of `normal`.
    typename G::Action (*sparring_partner)(const typename G::State&) = nullptr;
    /// Whether an onlooker's chances should learn from it.
    bool is_lifelike = true;
};

/// Turns the estimates in the lessons of one game into blends of those that followed and of the result: TD(λ).
/// What follows a random try says little of the position before it, so a move that has `strayed` keeps its estimate.
inline void look_back(std::span<Lesson> lessons, const std::vector<bool>& strayed, Chances later) {
    constexpr float lambda = 0.75F;
    for (std::size_t move = lessons.size(); move-- > 0;) {
        const Chances estimate = lessons[move].chances;
        if (strayed[move]) later = estimate;
        lessons[move].chances = later;
        for (const Seat seat : later.seats()) later[seat] = lambda * later[seat] + (1 - lambda) * estimate[seat];
    }
}

/// Lets a network play the keen seats of one game, and adds a lesson for the start of each move. Returns the result.
template <DiceJudge Judge, class G = typename Judge::Game>
Chances play_bout(const Judge& judge, const Bout<G>& bout, int stray_percent, SeededDice& dice,
                  std::vector<Lesson>& lessons) {
    constexpr std::size_t most_moves = 400;  // An untaught network may never finish.
    constexpr int onlooker_percent = 30;

    typename G::State state = bout.opening;
    std::vector<bool> strayed;
    std::vector<typename G::Event> unheard;
    Search search(judge, dice.next());
    const auto choose = [&](Seat seat) {
        if (bout.styles[seat.index()] == Style::ordinary) {
            return bout.sparring_partner ? bout.sparring_partner(state) : G::choose(state, seat, Level::normal, dice);
        }
        if (judge.is_at_rest(state) || !dice.chance(stray_percent)) return search.glance(state);
        // While most tries are random, there is nothing better to learn from.
        strayed.back() = stray_percent < 50;
        return dice.one_of(judge.options(state));
    };
    for (; !G::outcome(state) && strayed.size() < most_moves; unheard.clear()) {
        if (judge.is_at_rest(state)) {
            Lesson& lesson = lessons.emplace_back(Lesson{picture_of(state), bout.styles});
            lesson.chances = judge.network.chances(lesson.picture, bout.styles);
            if (bout.is_lifelike && dice.chance(onlooker_percent)) lesson.styles.fill(Style::unknown);
            strayed.push_back(false);
        }
        const Seat seat = judge.asked(state);
        G::apply(state, seat, choose(seat), dice, unheard);
    }
    const Chances result = chances_of(G::outcome(state).value_or(Outcome{}), G::seats(state));
    look_back(std::span(lessons).last(strayed.size()), strayed, result);
    return result;
}

}  // namespace hanpan::bots
