#pragma once

#include <string>
#include <vector>

#include "engine/core/rules.hpp"
#include "net/update.hpp"

namespace hanpan::fuzz {

/// What a host tells a guest of one whole game between bots, in lines with their newlines.
struct Transcript {
    net::Welcome welcome;
    net::Roster roster;
    /// In a real-time game, only those with events, and a few between them.
    std::vector<std::string> states;

    /// For seat 0, with seats, options and a level that the seed picks.
    static Transcript of(const Rules& rules, int seed);
    /// Plays the match to its end.
    static Transcript of(const Rules& rules, Match& match, const Seats& guests, Level level, Dice& dice);
};

}  // namespace hanpan::fuzz
