#pragma once

#include <vector>

#include "engine/dodge/announcer.hpp"
#include "engine/dodge/bullets.hpp"
#include "engine/dodge/dodge.hpp"
#include "tests/engine/events_of_kind.hpp"

namespace hanpan::dodge {

constexpr Tick never = 10'000'000;
constexpr Input right{{1, 0}};
constexpr Input left{{-1, 0}};

/// A round for a test to play.
struct Round {
    explicit Round(int seats, std::uint64_t seed = 0, Difficulty difficulty = Difficulty::normal)
        : dice(seed), inputs(seats) {
        static const GameInfo info = Dodge::info();
        Options options(info.options);
        options.set("difficulty", name_of(difficulty));
        state = Dodge::start({seats, Seat{}, options}, dice, events);
    }

    /// Past the countdown, with no volleys or items but those that the test adds, and revives.
    static Round quiet(int seats, std::uint64_t seed = 0) {
        Round round(seats, seed);
        round.state.next_volley = round.state.next_item = round.state.next_wave = never;
        round.run(countdown + 1);
        round.events.clear();
        return round;
    }

    Player& player(int seat) { return state.players[Seat{seat}]; }

    void run(Tick ticks) {
        inputs.resize(state.players.size());
        for (Tick tick = 0; tick < ticks; ++tick) Dodge::tick(state, inputs, dice, events);
    }

    /// Lets bots steer every seat from `first` on, for one tick.
    void run_bots(Level level, int first = 0) {
        for (Seat seat : state.players.seats().subspan(first)) {
            inputs[seat.index()] = Dodge::steer(state, seat, level, dice);
        }
        run(1);
    }

    /// A stream of bullets from the left edge, level with the seat's ball plus `off`.
    void shoot_at(int seat, Length off = {}) {
        state.volleys.push_back({Pattern::aimed, {units(-24), player(seat).at.y + off}, degrees(0), state.tick + 1});
    }

    /// The seat takes such an item in one tick.
    void give(int seat, ItemKind kind) {
        state.items.push_back({kind, player(seat).at, state.tick});
        run(1);
    }

    std::vector<Bullet> bullets() const {
        std::vector<Bullet> found;
        find_bullets(state, found);
        return found;
    }

    template <class Kind>
    std::vector<Kind> happened() const {
        return events_of_kind<Kind>(events);
    }

    SeededDice dice;
    Events events;
    State state;
    std::vector<Input> inputs;
};

}  // namespace hanpan::dodge
