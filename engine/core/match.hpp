#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/dice.hpp"
#include "engine/core/json/value.hpp"
#include "engine/core/json/writer.hpp"
#include "engine/core/terms.hpp"

namespace hanpan {

class TurnMatch;
class RealTimeMatch;

/// One game in progress, with its types erased: all that the network and the command line know of any game.
class Match {
public:
    virtual ~Match() = default;

    /// Exactly one of these is not null.
    virtual TurnMatch* by_turns() { return nullptr; }
    virtual RealTimeMatch* in_real_time() { return nullptr; }

    /// Rises by one with each action or tick.
    std::int64_t version() const { return version_; }
    /// Rises whenever a new question is put.
    std::int64_t ask() const { return ask_; }

    /// For a match that goes on from an earlier one.
    void count_from(std::int64_t version, std::int64_t ask) {
        version_ = version;
        ask_ = ask;
    }

    virtual int seats() const = 0;
    virtual std::optional<Outcome> outcome() const = 0;
    /// As a spectator would judge them. Nothing in a game that cannot tell.
    virtual std::optional<Chances> chances() const = 0;

    /// Whether the seat has nothing more to do in a game that goes on without it.
    virtual bool is_out(Seat seat) const = 0;

    /// Whether the seat's view differs from a spectator's. While it does not, one text serves them all.
    virtual bool has_secret(Seat seat) const = 0;
    virtual void write_view(json::Writer& out, std::optional<Seat> viewer) const = 0;
    /// With every secret: never for a player's eyes.
    virtual void write_state(json::Writer& out) const = 0;

    /// Events are public, and pile up until they are forgotten.
    virtual void write_events(json::Writer& out) const = 0;
    virtual void forget_events() = 0;

protected:
    std::int64_t version_ = 0;
    std::int64_t ask_ = 1;
};

class TurnMatch : public Match {
public:
    TurnMatch* by_turns() final { return this; }

    /// A copy that a bot can think about on another thread.
    virtual std::unique_ptr<TurnMatch> clone() const = 0;

    virtual bool is_asked(Seat seat) const = 0;
    /// Whether the seat has answered the current `ask`, which another seat has yet to.
    bool has_answered(Seat seat) const { return answered_.contains(seat); }
    virtual void write_legal(json::Writer& out, Seat seat) const = 0;

    /// Applies the action, or changes nothing and returns the refusal's code: `illegal` if the game has no such
    /// action or is over, or else one of the game's own.
    virtual std::optional<std::string_view> act(Seat seat, const json::Value& action, Dice& dice) = 0;

    /// The action, as JSON, that a bot takes in a seat that is asked. It sees only that seat's view.
    virtual std::string choose(Seat seat, Level level, Dice& whim) const = 0;
    /// The same as acting on `choose`, with no JSON in between.
    virtual void play(Seat seat, Level level, Dice& whim, Dice& dice) = 0;

protected:
    Seats answered_;
};

class RealTimeMatch : public Match {
public:
    RealTimeMatch* in_real_time() final { return this; }

    /// One step, with one input for each seat.
    virtual void tick(std::span<const Input> inputs, Dice& dice) = 0;
    /// `seat` is one that was left, or the first past the end.
    virtual void join(Seat seat) = 0;
    virtual void leave(Seat seat) = 0;

    /// What a bot in this seat holds down for the next tick.
    virtual Input steer(Seat seat, Level level, Dice& whim) const = 0;
};

}  // namespace hanpan
