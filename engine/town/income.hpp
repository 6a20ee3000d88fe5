#pragma once

#include "engine/town/events.hpp"
#include "engine/town/state.hpp"

namespace hanpan::town {

/// Whether the owner has the card, and any landmark that it needs.
bool works(Card card, const Player& owner);

/// What the owner's copies of a card that is not purple ask for.
Claim claim_of(Card card, const Player& owner);

/// Moves the coins, which the payer must have, and tells of it.
void pay(State& state, const Paid& paid, Events& events);

/// Lets every card that needs no choice act on the thrower's total: red, blue, green, then purple.
void pay_out(State& state, int total, Dice& dice, Events& events);

/// Lets the thrower's Studio act on a rival.
void pay_studio(State& state, Seat rival, Events& events);

}  // namespace hanpan::town
