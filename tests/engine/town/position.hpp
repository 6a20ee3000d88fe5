#pragma once

#include <algorithm>
#include <vector>

#include "engine/town/town.hpp"
#include "tests/catch.hpp"
#include "tests/engine/events_of_kind.hpp"

namespace hanpan::town {

using Purses = std::vector<int>;
using Actions = std::vector<Action>;

/// A game at its opening, to be set up by hand and played with scripted dice.
struct Position {
    ScriptedDice dice;
    Events events;
    State state;

    explicit Position(int seats = 2, Deck deck = Deck::base, Market market = Market::all, std::uint64_t seed = 0)
        : dice({}, seed) {
        const GameInfo info = Town::info();
        Options options(info.options);
        options.set("deck", name_of(deck));
        options.set("market", name_of(market));
        state = Town::start({.seats = seats, .options = options}, dice, events);
    }

    Player& operator[](int seat) { return state.players[Seat{seat}]; }

    Purses coins() const {
        Purses purses;
        for (const Player& player : state.players) purses.push_back(player.coins.count());
        return purses;
    }

    std::optional<Refusal> refusal(const Action& action) const { return Town::refusal(state, state.turn, action); }
    Actions legal() const { return legal_actions<Town>(state, state.turn); }
    Action choice(Level level = Level::normal) {
        return level == Level::random ? dice.one_of(legal()) : Town::choose(state, state.turn, level, dice);
    }

    void play(const Action& action, std::vector<int> faces = {}) {
        if (const auto refused = refusal(action)) FAIL("refused: " << name_of(*refused));
        dice.script(std::move(faces));
        Town::apply(state, state.turn, action, dice, events);
    }

    /// Gives the thrower the Station if there are two faces.
    void roll(const std::vector<int>& faces) {
        if (faces.size() > 1) state.thrower().landmarks.insert(Landmark::station);
        play(Roll{static_cast<int>(faces.size())}, faces);
    }

    template <class Kind>
    std::vector<Kind> told() const {
        return events_of_kind<Kind>(events);
    }
};

}  // namespace hanpan::town
