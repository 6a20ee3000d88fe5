#pragma once

#include <initializer_list>
#include <vector>

#include "engine/marble/marble.hpp"
#include "engine/marble/sums.hpp"
#include "tests/catch.hpp"
#include "tests/engine/events_of_kind.hpp"

namespace hanpan::marble {

using Actions = std::vector<Action>;
using enum Building;

constexpr Tile mossby{1}, spring{2}, fernley{3}, shrine{4}, elmgate{5}, oakrest{6}, yewdale{7}, isle{13}, grotto{18},
    beacon{25}, tax_office{30}, drakon{31};
constexpr Coins purse{3000};

/// A game at its opening, with equal purses, to be set up by hand and played with scripted dice.
struct Position {
    ScriptedDice dice;
    Events events;
    State state;

    explicit Position(int seats = 2, bool teams = false, std::uint64_t seed = 0) : dice({}, seed) {
        static const GameInfo info = Marble::info();
        Setup setup{.seats = seats, .options = Options(info.options)};
        setup.options.set("teams", teams ? "on" : "off");
        state = Marble::start(setup, dice, events);
        for (Player& player : state.players) player.coins = purse;
    }

    Player& operator[](int seat) { return state.players[Seat{seat}]; }
    int turn() const { return state.turn.index(); }
    int owner(Tile tile) const { return state.estates.owner(tile) ? state.estates.owner(tile)->index() : -1; }
    Building level(Tile tile) const { return state.estates.level(tile); }

    void give(int seat, Tile tile, Building built = land) { state.estates.give(tile, Seat{seat}, built); }
    void give(int seat, std::initializer_list<int> tiles) {
        for (const int tile : tiles) give(seat, Tile{tile});
    }

    Actions legal() const { return legal_actions<Marble>(state, state.asked()); }
    std::optional<Refusal> refusal(const Action& action) const { return Marble::refusal(state, state.asked(), action); }

    void play(const Action& action, std::vector<int> faces = {}) {
        REQUIRE(Marble::is_asked(state, state.asked()));
        REQUIRE_FALSE(refusal(action));
        events.clear();
        dice.script(std::move(faces));
        Marble::apply(state, state.asked(), action, dice, events);
        REQUIRE(Marble::is_sound(state));
    }
    void roll(int red, int blue) { play(Roll{}, {red, blue}); }

    /// With a throw that is no double, from a tile where nothing special applies.
    void land_on(Tile tile) {
        const int steps = tile.after(-3).is_corner() && tile.after(-3) != start_tile ? 4 : 3;
        state.mover().tile = tile.after(-steps);
        roll(1, steps - 1);
    }
    void draw(Card card, Tile fate = Tile{12}) {
        state.deck = {card};
        land_on(fate);
    }

    template <class Kind>
    std::vector<Kind> told() const {
        return events_of_kind<Kind>(events);
    }

    std::vector<int> winners() const {
        std::vector<int> seats;
        for (const Seat seat : Marble::outcome(state).value_or(Outcome{}).winners) seats.push_back(seat.index());
        return seats;
    }
};

}  // namespace hanpan::marble
