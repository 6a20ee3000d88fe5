#pragma once

#include "engine/core/advice.hpp"
#include "engine/marble/marble.hpp"

namespace hanpan::marble {

enum class Motive : std::uint8_t {
    only_choice,
    wins,
    blocks_win,   ///< The `rival` can no longer win with the `subject`.
    hinders_win,  ///< The `rival` now needs `figure` coins to win with the `subject`.
    nears_win,    ///< The `subject` would then win.
    completes_region,
    adds_wonder,     ///< The team then has `figure` of them.
    secures,         ///< The `subject` becomes a Keep, with a toll of `figure`.
    charges,         ///< The `subject` then has a toll of `figure`.
    cuts_toll,       ///< The `rival`'s falls from `instead` to `figure`.
    keeps_reserve,   ///< Spending would leave less than the toll of `figure` at the `subject`.
    saves,           ///< A toll or a fare of `figure`.
    keeps_waiver,    ///< For the toll of `figure` at the `subject`.
    shelters,        ///< A throw from the Island costs `figure` in tolls on average.
    land_is_free,    ///< `figure` tiles are for sale.
    wage,            ///< Of `figure`, on the way.
    gambles,         ///< A rival is worth more.
    even_odds,       ///< There is nothing to gain at the Shrine.
    raises_cash,     ///< The sale brings `figure`, and loses a toll of `instead`.
    spares_partner,  ///< `figure` less to raise by selling.
    best_chance,     ///< Nothing simpler is true of it.
};
constexpr auto names_of(Motive) {
    return names("only_choice", "wins", "blocks_win", "hinders_win", "nears_win", "completes_region", "adds_wonder",
                 "secures", "charges", "cuts_toll", "keeps_reserve", "saves", "keeps_waiver", "shelters",
                 "land_is_free", "wage", "gambles", "even_odds", "raises_cash", "spares_partner", "best_chance");
}

using Reason = ReasonOf<Motive, Tile>;
using Advice = AdviceOf<Action, Reason>;

/// For the seat that is asked. The same position always gets the same advice.
Advice advise(const State& view);

/// What speaks for a legal action.
Reason reason_for(const State& view, const Action& action);

}  // namespace hanpan::marble
