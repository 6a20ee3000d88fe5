#pragma once

#include <variant>

#include "engine/core/advice.hpp"
#include "engine/town/town.hpp"

namespace hanpan::town {

enum class Motive : std::uint8_t {
    only_choice,
    wins,
    pays_more,      ///< The throw brings `figure` coins on average, and the next best choice `instead`.
    spares_rivals,  ///< The throw brings the rivals `figure` between them, and the next best choice `instead`.
    slows_leader,   ///< It takes `figure` coins from the `rival` who is likeliest to win.
    takes_most,     ///< `figure` coins, and no rival would give more.
    earns,          ///< `figure` more coins a round.
    earns_with,     ///< Likewise, once the landmark that is the `subject` stands.
    earns_on_two,   ///< Likewise, in rounds with two dice.
    feeds,          ///< Each copy of the card that is the `subject` would pay `figure` more.
    denies,         ///< The `rival` would earn `figure` a round from it, and few are left.
    opens,          ///< The landmark lets more cards work.
    nears_end,      ///< It leaves `figure` landmarks to build.
    fares,          ///< The Airfield pays `figure` for passing.
    saves,          ///< The landmark that is the `subject` is `figure` coins away.
    best_chance,    ///< Nothing simpler is true of it.
};
constexpr auto names_of(Motive) {
    return names("only_choice", "wins", "pays_more", "spares_rivals", "slows_leader", "takes_most", "earns",
                 "earns_with", "earns_on_two", "feeds", "denies", "opens", "nears_end", "fares", "saves",
                 "best_chance");
}

using Reason = ReasonOf<Motive, std::variant<Card, Landmark>>;
using Advice = AdviceOf<Action, Reason>;

/// For the seat that is asked. The same position always gets the same advice.
Advice advise(const State& view);

/// What speaks for a legal action.
Reason reason_for(const State& view, const Action& action);

}  // namespace hanpan::town
