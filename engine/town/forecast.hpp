#pragma once

#include <array>

#include "engine/town/actions.hpp"
#include "engine/town/state.hpp"

/// What throws would pay, found by playing the rules on a copy. Bots plan with it and the table charts it.
namespace hanpan::town {

struct Forecast {
    PerSeat<Coins, most_players> gain;    ///< The change in each purse.
    PerSeat<Coins, most_players> unpaid;  ///< What each would get besides, if every payer had enough.
};

/// If `thrower` threw `total` now. A Trawler lands its average, and a Studio picks the richest rival.
Forecast forecast(State state, Seat thrower, int total);

/// The most that the player can throw with the landmarks that they have.
int highest_total_of(const Player& player);

/// What the landmarks that the player has yet to build cost together.
Coins cost_to_finish(const Player& player, Deck deck);

/// The coins that each seat can expect.
struct Prospect {
    std::array<double, most_players> coins{};

    double operator[](Seat seat) const { return coins.at(seat.index()); }
    void add(const Prospect& other, double weight);
    /// What the seat gains on the average of its rivals.
    double edge(Seat seat, int seats) const;
};

/// The prospects of one player's turn, if they make the best use of their landmarks.
class Odds {
public:
    Odds(const State& state, Seat thrower);

    /// Of a throw that stands as it is, or with the Pier's two more.
    Prospect standing(Throw dice, bool added) const;
    /// Of throwing that many dice, with the Tower still to use or not.
    Prospect throwing(int dice, bool may_throw_again) const;
    /// Of an answer to the question of what to throw, or of whether a throw stands.
    Prospect of(const State& state, const Action& action) const;
    /// Of the whole turn.
    Prospect turn() const { return best_throw(landmarks_.contains(Landmark::tower)); }

private:
    const Prospect& better(const Prospect& one, const Prospect& other) const;
    Prospect best_throw(bool may_throw_again) const;

    Seat thrower_;
    int seats_;
    EnumSet<Landmark> landmarks_;
    std::array<Prospect, highest_total + 1> by_total_;
    Prospect another_turn_;  ///< What a double brings with the Fair.
};

}  // namespace hanpan::town
