#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/core/rules.hpp"

/// Plays any listed game at random, through Match alone.
namespace hanpan::harness {

/// The JSON that `write` writes.
std::string written(auto&& write) {
    std::string text;
    json::Writer out(text);
    write(out);
    return text;
}

std::string state_of(const Match& match);
std::string view_of(const Match& match, std::optional<Seat> viewer);
std::string events_of(const Match& match);
std::vector<json::Value> legal_of(const TurnMatch& match, Seat seat);
std::vector<Seat> asked_in(const TurnMatch& match);

/// With any number of seats and any options that the game allows.
std::unique_ptr<Match> start_at_random(const Rules& rules, Dice& dice);

/// One action, or one tick: it can be made in a match and in its copy alike.
struct Step {
    Seat seat;
    std::string action;
    std::vector<Input> inputs;

    static Step by_bots(Match& match, Level level, Dice& whim);
    /// Throws std::logic_error if it is refused.
    void make(Match& match, Dice& dice) const;
};

}  // namespace hanpan::harness
