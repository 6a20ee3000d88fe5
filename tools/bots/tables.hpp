#pragma once

#include "engine/marble/marble.hpp"
#include "engine/town/town.hpp"

/// Opening positions, with seat 0 to move.
namespace hanpan::bots {

inline town::State open_town(int seats, town::Deck deck, town::Market market, Dice& dice) {
    static const GameInfo info = town::Town::info();
    Options options(info.options);
    options.set("deck", name_of(deck));
    options.set("market", name_of(market));
    town::Events unheard;
    return town::Town::start({.seats = seats, .options = options}, dice, unheard);
}

inline marble::State open_marble(int seats, bool teams, Dice& dice) {
    static const GameInfo info = marble::Marble::info();
    Options options(info.options);
    options.set("teams", teams ? "on" : "off");
    marble::Events unheard;
    return marble::Marble::start({.seats = seats, .options = options}, dice, unheard);
}

}  // namespace hanpan::bots
