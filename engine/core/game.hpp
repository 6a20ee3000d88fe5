#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/core/dice.hpp"
#include "engine/core/options.hpp"
#include "engine/core/terms.hpp"

namespace hanpan {

/// What a lobby needs to know of a game.
struct GameInfo {
    std::string_view id;
    int fewest_seats = 2;
    int most_seats = 2;
    int usual_seats = 2;
    std::vector<Option> options;
};

struct Setup {
    int seats = 2;
    Seat first;
    Options options;
};

/// What an action did to the question on the table.
enum class Effect {
    settled,   ///< The question is closed, and the next one is put.
    answered,  ///< This seat has answered, and another still must.
    aside,     ///< It was no answer, as a timeout is none.
};

/// A game is a type with static functions over a small, flat `State`. Its `Event`s, a variant of tagged types, are the
/// facts that sentences, sounds and animations are made from.
template <class G>
concept Game = std::is_trivially_copyable_v<typename G::State> && std::equality_comparable<typename G::State> &&
               requires(const typename G::State& state, const Setup& setup, std::optional<Seat> viewer, Dice& dice,
                        std::vector<typename G::Event>& events) {
                   { G::info() } -> std::same_as<GameInfo>;
                   { G::start(setup, dice, events) } -> std::same_as<typename G::State>;
                   { G::seats(state) } -> std::same_as<int>;
                   // The state less what this seat, or a spectator, may not see.
                   { G::view(state, viewer) } -> std::same_as<typename G::State>;
                   { G::outcome(state) } -> std::same_as<std::optional<Outcome>>;
                   // Whether the rules can safely go on from this state or view. Asked of all that is read from JSON.
                   { G::is_sound(state) } -> std::same_as<bool>;
               };

/// A game of questions and answers. `refusal` alone decides what is allowed, so the list of legal actions and the
/// host's refusals cannot disagree.
template <class G>
concept TurnGame = Game<G> && Named<typename G::Refusal> &&
                   requires(typename G::State& state, const typename G::State& view, Seat seat,
                            const typename G::Action& action, std::vector<typename G::Action>& actions, Level level,
                            Dice& dice, std::vector<typename G::Event>& events) {
                       // Whether the game is waiting for this seat.
                       { G::is_asked(view, seat) } -> std::same_as<bool>;
                       // Appends what a seat that is asked might try: every legal action once, and maybe others.
                       G::candidates(view, seat, actions);
                       { G::refusal(view, seat, action) } -> std::same_as<std::optional<typename G::Refusal>>;
                       // Only ever given an action that is not refused.
                       { G::apply(state, seat, action, dice, events) } -> std::same_as<Effect>;
                       // A bot's legal action, at any level but `random`.
                       { G::choose(view, seat, level, dice) } -> std::same_as<typename G::Action>;
                   };

/// A game that the table's timer drives, and that players may join and leave while it runs.
template <class G>
concept RealTimeGame = Game<G> && requires(typename G::State& state, const typename G::State& view, Seat seat,
                                           std::span<const Input> inputs, Level level, Dice& dice,
                                           std::vector<typename G::Event>& events) {
    // One step, with one input for each seat.
    G::tick(state, inputs, dice, events);
    // `seat` is one that was left, or the first past the end.
    G::join(state, seat, events);
    G::leave(state, seat, events);
    // What a bot holds down for the next tick.
    { G::steer(view, seat, level, dice) } -> std::same_as<Input>;
};

/// A game that can tell each seat's chance to win from any view, in microseconds.
template <class G>
concept ForeseenGame = Game<G> && requires(const typename G::State& view) {
    { G::chances(view) } -> std::same_as<Chances>;
};

constexpr int ticks_per_second = 60;

/// Replaces `actions` with all that the seat may do now.
template <TurnGame G>
void legal_actions(const typename G::State& state, Seat seat, std::vector<typename G::Action>& actions) {
    actions.clear();
    if (!G::is_asked(state, seat)) return;
    G::candidates(state, seat, actions);
    std::erase_if(actions, [&](const auto& action) { return G::refusal(state, seat, action).has_value(); });
}

template <TurnGame G>
std::vector<typename G::Action> legal_actions(const typename G::State& state, Seat seat) {
    std::vector<typename G::Action> actions;
    legal_actions<G>(state, seat, actions);
    return actions;
}

}  // namespace hanpan
