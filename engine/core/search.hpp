#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/calibration.hpp"
#include "engine/core/game.hpp"
#include "engine/core/throw.hpp"

namespace hanpan {

/// What the search needs to know of a game of dice in which one seat is asked at a time.
template <class J>
concept DiceJudge = TurnGame<typename J::Game> && requires(const J& judge, const typename J::Game::State& view,
                                                           Seat seat, const typename J::Game::Action& action) {
    { judge.asked(view) } -> std::same_as<Seat>;
    // Whether a move is about to begin. Only such positions are estimated.
    { judge.is_at_rest(view) } -> std::same_as<bool>;
    // Whether the action begins one.
    { judge.is_move(action) } -> std::same_as<bool>;
    // The chance that the seat is among the winners, if it goes on as the judge would.
    { judge.estimate(view, seat) } -> std::same_as<double>;
    // Each seat's share of the win, as an onlooker would tell it.
    { judge.chances(view) } -> std::same_as<Chances>;
    // The legal actions that are worth a thought: at least one.
    { judge.options(view) } -> std::same_as<std::vector<typename J::Game::Action>>;
    // What players are taken to do further on, where trying every option would cost more than it tells.
    { judge.habit(view) } -> std::same_as<std::optional<typename J::Game::Action>>;
};

/// Expectimax: plays the rules on copies through every throw of the dice, lets each player do what looks best for
/// them, and asks the judge where that ends. Cards, and an action's dice after its second, are sampled from the seed.
template <DiceJudge Judge>
class Search {
    using G = typename Judge::Game;
    using State = typename G::State;
    using Action = typename G::Action;

public:
    struct Choice {
        Action action;
        double chance = 0;  ///< That the seat wins after it.
    };

    explicit Search(const Judge& judge, std::uint64_t seed = 0) : judge_(judge), seed_(seed) {}

    /// Weighs every option to the end of this move. Then it follows the closest few one move further, again and again,
    /// as long as that takes no more than `budget` positions.
    Choice best(const State& view, int budget) {
        std::vector<Choice> choices;
        for (const Action& action : judge_.options(view)) choices.push_back({action});
        int moves = judge_.is_at_rest(view) ? 1 : 0;
        rank(view, choices, moves);

        left_ = budget;
        for (int spent = 0; spent * least_growth < left_;) {
            const double bar = choices.front().chance - closeness;
            std::erase_if(choices, [&](const Choice& choice) { return choice.chance < bar; });
            choices.resize(std::min(choices.size(), most_followed));
            if (choices.size() == 1 || choices.front().chance >= 1) break;

            std::vector<Choice> deeper = choices;
            const int before = left_;
            rank(view, deeper, ++moves);
            if (left_ < 0) break;
            choices = deeper;
            spent = before - left_;
        }
        left_ = unlimited;
        return choices.front();
    }

    /// What a bot does. With one option it does not think at all.
    Action choose(const State& view, int budget) {
        const std::vector<Action> options = judge_.options(view);
        return options.size() == 1 ? options.front() : best(view, budget).action;
    }

    /// The action by habit, or else the one that looks best at the end of this move.
    Action glance(const State& view) {
        if (const auto habit = judge_.habit(view)) return *habit;
        const std::vector<Action> options = judge_.options(view);
        if (options.size() == 1) return options.front();
        Choice best{options.front(), -1};
        for (const Action& action : options) {
            const double chance = chance_after(view, action, judge_.asked(view), judge_.is_at_rest(view) ? 1 : 0);
            if (chance > best.chance) best = {action, chance};
        }
        return best.action;
    }

    /// Each seat's share of the win, once the move in hand has been finished at a glance.
    Chances chances(const State& view) {
        if (const auto outcome = G::outcome(view)) return chances_of(*outcome, G::seats(view));
        return judge_.is_at_rest(view) ? judge_.chances(view) : chances_after(view, glance(view));
    }

    /// The same, if the move goes on with this action.
    Chances chances_after(const State& view, const Action& action) {
        Chances shares;
        shares.resize(G::seats(view));
        for_each_throw(view, action, [&](const State& next, double weight) {
            const Chances then = chances(next);
            for (const Seat seat : shares.seats()) shares[seat] += then[seat] * weight;
        });
        return shares;
    }

private:
    static constexpr double closeness = 0.02;
    static constexpr std::size_t most_followed = 3;
    static constexpr int least_growth = pips;
    static constexpr int unlimited = 1 << 30;

    /// Shows two given faces, and counts how many were asked for.
    class LoadedDice final : public Dice {
    public:
        LoadedDice(int first, int second, std::uint64_t seed) : faces_{first, second}, rest_(seed) {}

        int roll(int sides) override { return rolled_ < faces_.size() ? faces_[rolled_++] : rest_.roll(sides); }
        int draw(int count) override { return rest_.draw(count); }
        std::size_t rolled() const { return rolled_; }

    private:
        std::array<int, 2> faces_;
        std::size_t rolled_ = 0;
        SeededDice rest_;
    };

    /// Calls `visit(position, probability)` for each way that the action can turn out.
    void for_each_throw(const State& state, const Action& action, auto&& visit) {
        for (int first = 1; first <= pips; ++first) {
            for (int second = first; second <= pips; ++second) {
                State next = state;
                LoadedDice dice(first, second, seed_ + std::uint64_t{pips} * first + second);
                unheard_.clear();
                G::apply(next, judge_.asked(state), action, dice, unheard_);
                --left_;
                if (dice.rolled() == 0) return visit(next, 1.0);
                if (dice.rolled() == 1) {
                    visit(next, 1.0 / pips);
                    break;
                }
                visit(next, (first == second ? 1.0 : 2.0) / (pips * pips));
            }
        }
    }

    double chance_after(const State& state, const Action& action, Seat seat, int moves) {
        if (judge_.is_move(action)) --moves;
        double mean = 0;
        for_each_throw(state, action,
                       [&](const State& next, double weight) { mean += weight * chance_in(next, seat, moves); });
        return mean;
    }

    double chance_in(const State& state, Seat seat, int moves) {
        if (left_ < 0) return 0;
        if (const auto outcome = G::outcome(state)) return outcome->winners.contains(seat) ? 1 : 0;
        if (moves <= 0 && judge_.is_at_rest(state)) return judge_.estimate(state, seat);
        return chance_after(state, glance(state), seat, moves);
    }

    void rank(const State& view, std::vector<Choice>& choices, int moves) {
        for (Choice& choice : choices) choice.chance = chance_after(view, choice.action, judge_.asked(view), moves);
        // Equal choices keep their order, so that every standard library gives the same one.
        for (auto next = choices.begin(); next != choices.end(); ++next) {
            const auto place =
                std::ranges::upper_bound(choices.begin(), next, next->chance, std::greater{}, &Choice::chance);
            std::rotate(place, next, next + 1);
        }
    }

    const Judge& judge_;
    std::uint64_t seed_;
    int left_ = unlimited;  ///< Positions. Below zero, what was being worked out is void.
    std::vector<typename G::Event> unheard_;
};

}  // namespace hanpan
