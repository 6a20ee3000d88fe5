#pragma once

#include <memory>

#include "engine/core/game.hpp"
#include "engine/core/match.hpp"

namespace hanpan {

/// The values of the option `first`, which every game of turns has.
enum class First { fixed, random };
constexpr auto names_of(First) {
    return names("fixed", "random");
}

/// A game with its types erased: it starts matches. engine/games.hpp lists them, and they live as long as the program.
class Rules {
public:
    Rules(GameInfo info, bool is_real_time);
    Rules(const Rules&) = delete;
    Rules& operator=(const Rules&) = delete;
    virtual ~Rules() = default;

    const GameInfo& info() const { return info_; }
    bool is_real_time() const { return is_real_time_; }
    Options usual_options() const { return Options(info_.options); }

    /// Throws BadSetup unless that many can play with these options.
    void check(int seats, const Options& options) const;

    /// Throws as `check` does. The match holds the opening's events.
    std::unique_ptr<Match> start(int seats, const Options& options, Dice& dice) const;

    /// Goes on from a state that a match wrote. Throws json::Error if it is not a sound one.
    virtual std::unique_ptr<Match> restore(const json::Value& state) const = 0;

    /// Goes on from anyone's view at that version and ask. Picks that were not revealed are asked for again, so both
    /// numbers rise. Throws as `restore` does.
    virtual std::unique_ptr<Match> resume(const json::Value& view, std::int64_t version, std::int64_t ask) const = 0;

private:
    virtual std::unique_ptr<Match> open(const Setup& setup, Dice& dice) const = 0;

    GameInfo info_;
    bool is_real_time_;
};

}  // namespace hanpan
